import { useState } from 'preact/hooks';
import type { ApprovalRequest } from '../../../core/journal/view-types.ts';
import type { Acknowledgement } from '../../server/contract.ts';
import { call } from '../api/call.ts';
import { FormDialog } from '../ui/dialog.tsx';
import { Text } from '../ui/text.tsx';
import { ArgumentEditor, type Editing, readArguments } from './argument-editor.tsx';
import { jsonText } from './arguments.ts';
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
  edit: {
    title: 'Approve other arguments',
    confirm: 'Sign the edit',
    hint: 'Your version replaces this one, and passes the same checks and rules before it runs.',
  },
};

interface Props {
  verdict: Verdict;
  request: ApprovalRequest;
  onSign: (send: () => Promise<Acknowledgement>) => Promise<void>;
  onClose: () => void;
}

export function VerdictDialog({ verdict, request, onSign, onClose }: Props) {
  const { id, digest, summary, expiresAt } = request;
  const { title, confirm, hint } = WORDS[verdict];
  const [editing, setEditing] = useState<Editing>({ input: request.input, asJson: false });

  /** Throws, before anything is sent, if the form is wrong. */
  function commandFrom(field: (name: string) => string) {
    const body = { digest, summary, expiresAt, note: field('note').trim() || undefined };
    if (verdict !== 'edit') return () => call(`POST /v1/approvals/:id/${verdict}`, { params: { id }, body });
    const input = readArguments(editing, field);
    if (jsonText(input) === jsonText(request.input))
      throw new Error('Nothing is changed. Approve it instead.');
    return () => call('POST /v1/approvals/:id/edit', { params: { id }, body: { ...body, input } });
  }

  return (
    <FormDialog
      title={title}
      confirm={confirm}
      danger={verdict === 'reject' || verdict === 'revoke'}
      onSubmit={(field) => onSign(commandFrom(field))}
      onClose={onClose}
    >
      <p class="subject">
        <Text exact>{summary}</Text>
      </p>
      <p class="muted">{hint}</p>
      {verdict === 'edit' && <ArgumentEditor editing={editing} onChange={setEditing} />}
      <label>
        <span>
          Note <small>{verdict === 'approve' ? 'optional' : 'optional; the model may read it'}</small>
        </span>
        <input name="note" data-keep={`${verdict} ${id}`} autocomplete="off" />
      </label>
    </FormDialog>
  );
}
