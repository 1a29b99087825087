import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { explain } from '../api/answers.ts';
import { useConsole } from '../state/console.ts';
import { Notice } from './states.tsx';
import { typedText } from './typed-text.ts';

export type ReadField = (name: string) => string;

interface Props {
  title: string;
  confirm: string;
  danger?: boolean;
  /** If it throws, the dialog stays open with what was typed, and shows why. `stay` keeps it open for a next step. */
  onSubmit: (field: ReadField) => Promise<'stay' | void>;
  /** Told of a failure that comes after the dialog was closed. */
  onLateFailure?: (error: unknown) => void;
  onClose: () => void;
  children: ComponentChildren;
}

export function fieldsOf(form: HTMLFormElement): ReadField {
  const data = new FormData(form);
  return (name) => data.getAll(name).find((value) => typeof value === 'string') ?? '';
}

/** A modal form. Enter submits it (Ctrl+Enter from a text area), and Escape closes it. */
export function FormDialog({ title, confirm, danger, onSubmit, onLateFailure, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const typed = typedText(useConsole().session.staff.id);
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string>();
  useLayoutEffect(() => {
    if (dialog.current) typed.restore(dialog.current);
    dialog.current?.showModal();
  }, []);

  // Closing by hand returns the focus, and tells the owner before the next key can arrive.
  function close() {
    dialog.current?.close();
    onClose();
  }

  async function submit(form: HTMLFormElement) {
    if (busy) return;
    setBusy(true);
    setError(undefined);
    try {
      if ((await onSubmit(fieldsOf(form))) === 'stay') return setBusy(false);
      typed.forget(form);
      if (form.isConnected) close();
    } catch (thrown) {
      if (!form.isConnected) onLateFailure?.(thrown);
      setError(explain(thrown));
      setBusy(false);
    }
  }

  return (
    <dialog ref={dialog} aria-labelledby={titleId} onCancel={close}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void submit(event.currentTarget);
        }}
        onInput={(event) => typed.keep(event.currentTarget)}
        onKeyDown={(event) => {
          // The Enter that opened the dialog may still be held down.
          if (event.key === 'Enter' && event.repeat) return event.preventDefault();
          if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
          event.preventDefault();
          event.currentTarget.requestSubmit();
        }}
      >
        <h2 id={titleId}>{title}</h2>
        {children}
        {error && <Notice tone="bad">{error}</Notice>}
        <div class="buttons end">
          <button type="button" onClick={close}>
            {/* What is on its way cannot be called back. */}
            {busy ? 'Close' : 'Cancel'}
          </button>
          <button class={danger ? 'danger' : 'primary'} aria-disabled={busy}>
            {busy ? 'Sending…' : confirm}
          </button>
        </div>
      </form>
    </dialog>
  );
}
