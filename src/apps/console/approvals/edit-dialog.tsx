import { needsText } from '../../../common/needs.ts';
import type { ApprovalRequest } from '../../../core/journal/view-types.ts';
import type { Acknowledgement } from '../../server/contract.ts';
import { call } from '../api/call.ts';
import { amountsOf } from '../arguments/amounts.ts';
import { ArgumentsDialog } from '../arguments/dialog.tsx';
import { Text } from '../ui/text.tsx';
import { NoteField } from './verdict-dialog.tsx';

interface Props {
  request: ApprovalRequest;
  moneyDecimals: number | undefined;
  onSign: (send: () => Promise<Acknowledgement>) => Promise<void>;
  onClose: () => void;
}

export function EditDialog({ request, moneyDecimals: decimals = 2, onSign, onClose }: Props) {
  const { id, input, money, digest, summary, expiresAt } = request;
  return (
    <ArgumentsDialog
      title="Approve other arguments"
      confirm="Sign the edit"
      input={input}
      hints={{ amounts: amountsOf(Object.keys(input), money && { input, money, decimals }) }}
      preview={(edited) =>
        call('POST /v1/approvals/:id/preview', { params: { id }, body: { input: edited } })
      }
      consequence={({ needs = [] }) =>
        `Your signature covers exactly this. It needs ${needsText(needs)} in all.`
      }
      sign={(edited, field) => {
        const note = field('note').trim() || undefined;
        const body = { digest, summary, expiresAt, note, input: edited.input, editedSummary: edited.summary };
        return onSign(() => call('POST /v1/approvals/:id/edit', { params: { id }, body }));
      }}
      onClose={onClose}
      above={
        <p class="muted">
          In place of: <Text exact>{summary}</Text>. You will see what your version would do before you sign
          it.
        </p>
      }
      below={<NoteField verdict="edit" id={id} />}
    />
  );
}
