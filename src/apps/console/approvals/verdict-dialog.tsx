import type { ApprovalRequest } from '../../../core/journal/view-types.ts';
import type { Acknowledgement } from '../../server/contract.ts';
import { call } from '../api/call.ts';
import { FormDialog, type ReadField } from '../ui/dialog.tsx';
import { Text } from '../ui/text.tsx';
import type { Verdict } from './attempts.ts';

const WORDS = {
  approve: {
    title: 'Approve this action?',
    confirm: 'Sign and approve',
    hint: 'It runs once, exactly as shown.',
  },
  reject: {
    title: 'Reject this action?',
    confirm: 'Sign and reject',
    hint: 'The agent cannot ask for it again in this ticket.',
  },
  revoke: {
    title: 'Revoke the approval?',
    confirm: 'Sign and revoke',
    hint: 'This works only until the action is sent.',
  },
};

interface Props {
  verdict: keyof typeof WORDS;
  request: ApprovalRequest;
  onSign: (send: () => Promise<Acknowledgement>) => Promise<void>;
  onClose: () => void;
}

export function VerdictDialog({ verdict, request, onSign, onClose }: Props) {
  const { id, digest, summary, expiresAt } = request;
  const { title, confirm, hint } = WORDS[verdict];

  function sign(field: ReadField) {
    const body = { digest, summary, expiresAt, note: field('note').trim() || undefined };
    return onSign(() => call(`POST /v1/approvals/:id/${verdict}`, { params: { id }, body }));
  }

  return (
    <FormDialog
      title={title}
      confirm={confirm}
      danger={verdict !== 'approve'}
      onSubmit={sign}
      onClose={onClose}
    >
      <p class="subject">
        <Text exact>{summary}</Text>
      </p>
      <p class="muted">{hint}</p>
      <NoteField verdict={verdict} id={id} />
    </FormDialog>
  );
}

export function NoteField({ verdict, id }: { verdict: Verdict; id: string }) {
  return (
    <label>
      <span>
        Note <small>{verdict === 'approve' ? 'optional' : 'optional; the model may read it'}</small>
      </span>
      <input name="note" data-keep={`${verdict} ${id}`} autocomplete="off" />
    </label>
  );
}
