import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Acknowledgement } from '../../server/contract.ts';
import { acknowledged, explain } from '../api/answers.ts';
import { useConsole } from '../state/console.ts';
import { FormDialog } from './dialog.tsx';

interface Props {
  name: string;
  title: string;
  /** Default: `name`. */
  confirm?: string;
  look?: 'primary' | 'danger';
  /** Disables the button. A dialog that is already open keeps what was typed. */
  disabled?: boolean;
  send: (field: (name: string) => string) => Promise<Acknowledgement>;
  done: string;
  children: ComponentChildren;
}

/** A button that asks first, sends one command, and says whether it counted. */
export function CommandButton({ name, title, confirm = name, look, disabled, send, done, children }: Props) {
  const { toast } = useConsole();
  const [open, setOpen] = useState(false);
  return (
    <>
      <button class={look === 'primary' ? look : undefined} disabled={disabled} onClick={() => setOpen(true)}>
        {name}
      </button>
      {open && (
        <FormDialog
          title={title}
          confirm={confirm}
          danger={look === 'danger'}
          onSubmit={async (field) => toast(acknowledged(await send(field), done))}
          onLateFailure={(error) => toast(`${name}: ${explain(error)}`, { stays: true })}
          onClose={() => setOpen(false)}
        >
          {children}
        </FormDialog>
      )}
    </>
  );
}
