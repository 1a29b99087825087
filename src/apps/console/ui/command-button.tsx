import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Acknowledgement } from '../../server/contract.ts';
import { acknowledged, explain } from '../api/answers.ts';
import { useConsole } from '../state/console.ts';
import { FormDialog, type ReadField } from './dialog.tsx';

interface Props {
  name: string;
  title: string;
  /** Default: `name`. */
  confirm?: string;
  look?: 'primary' | 'danger';
  /** Disables the button. A dialog that is already open keeps what was typed. */
  disabled?: boolean;
  /** Like `disabled`, for a command that makes no sense just now. */
  hidden?: boolean;
  send: (field: ReadField) => Promise<Acknowledgement>;
  done: string | ((answer: Acknowledgement) => string);
  children: ComponentChildren;
}

/** A button that asks first, sends one command, and says whether it counted. */
export function CommandButton({
  name,
  title,
  confirm = name,
  look,
  disabled,
  hidden,
  send,
  done,
  children,
}: Props) {
  const { toast } = useConsole();
  const [open, setOpen] = useState(false);

  async function submit(field: ReadField) {
    const answer = await send(field);
    const { warnings = [] } = answer;
    const told = acknowledged(answer, typeof done === 'string' ? done : done(answer));
    toast([told, ...warnings].join(' '), { stays: warnings.length > 0 });
  }

  return (
    <>
      {!hidden && (
        <button
          class={look === 'primary' ? look : undefined}
          disabled={disabled}
          onClick={() => setOpen(true)}
        >
          {name}
        </button>
      )}
      {open && (
        <FormDialog
          title={title}
          confirm={confirm}
          danger={look === 'danger'}
          onSubmit={submit}
          onLateFailure={(error) => toast(`${name}: ${explain(error)}`, { stays: true })}
          onClose={() => setOpen(false)}
        >
          {children}
        </FormDialog>
      )}
    </>
  );
}
