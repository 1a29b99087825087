import { useState } from 'preact/hooks';
import type { ApprovalRequest } from '../../journal/view-types.ts';
import type { Acknowledgement } from '../../server/contract.ts';
import { call } from '../api/call.ts';
import { FormDialog } from '../ui/dialog.tsx';
import { Segmented } from '../ui/segmented.tsx';
import { Text } from '../ui/text.tsx';
import { argumentFields, jsonText, readFields, readObject } from './arguments.ts';
import type { Verdict } from './standing.tsx';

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

const MODES = [
  [false, 'Fields'],
  [true, 'JSON'],
] as const;

interface Props {
  verdict: Verdict;
  request: ApprovalRequest;
  onSent: (answer: Promise<Acknowledgement>) => Promise<void>;
  onClose: () => void;
}

export function VerdictDialog({ verdict, request, onSent, onClose }: Props) {
  const { id, digest, summary, expiresAt } = request;
  const { title, confirm, hint } = WORDS[verdict];
  const [asJson, setAsJson] = useState(false);

  function send(field: (name: string) => string) {
    const body = { digest, summary, expiresAt, note: field('note').trim() || undefined };
    if (verdict !== 'edit') return call(`POST /v1/approvals/:id/${verdict}`, { params: { id }, body });
    const input = asJson ? readObject(field('json')) : readFields(request.input, field);
    if (jsonText(input) === jsonText(request.input))
      throw new Error('Nothing is changed. Approve it instead.');
    return call('POST /v1/approvals/:id/edit', { params: { id }, body: { ...body, input } });
  }

  return (
    <FormDialog
      title={title}
      confirm={confirm}
      danger={verdict === 'reject' || verdict === 'revoke'}
      onSubmit={(field) => onSent(send(field))}
      onClose={onClose}
    >
      <p class="subject">
        <Text exact>{summary}</Text>
      </p>
      <p class="muted">{hint}</p>
      {verdict === 'edit' && (
        <>
          <div class="form-fields" hidden={asJson}>
            {argumentFields(request.input).map(({ name, field, kind, text }) => (
              <label key={name}>
                <span>
                  <Text exact>{name}</Text> <small>{kind}</small>
                </span>
                {text.includes('\n') ? (
                  <textarea class="mono" name={field} defaultValue={text} rows={4} spellcheck={false} />
                ) : (
                  <input
                    class="mono"
                    name={field}
                    defaultValue={text}
                    autocomplete="off"
                    spellcheck={false}
                  />
                )}
              </label>
            ))}
          </div>
          <label hidden={!asJson}>
            All arguments
            <textarea
              class="mono"
              name="json"
              defaultValue={jsonText(request.input)}
              rows={8}
              spellcheck={false}
            />
          </label>
          <Segmented label="Edit as" value={asJson} options={MODES} onChange={setAsJson} />
        </>
      )}
      <label>
        <span>
          Note <small>{verdict === 'approve' ? 'optional' : 'optional; the model may read it'}</small>
        </span>
        <input name="note" autocomplete="off" />
      </label>
    </FormDialog>
  );
}
