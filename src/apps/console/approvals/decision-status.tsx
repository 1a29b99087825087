import { whoMustSign } from '../../../common/needs.ts';
import type { ApprovalRequest } from '../../../core/journal/view-types.ts';
import type { ApprovalCard } from '../../server/contract.ts';
import { useTicket } from '../api/use-query.ts';
import { link } from '../state/router.ts';
import { Status } from '../ui/badge.tsx';
import { Text } from '../ui/text.tsx';
import { actionNote } from '../words/actions.ts';
import { type Attempt, endedUnused } from './attempts.ts';
import { ending, outcomeText, UNUSED } from './wording.ts';

interface Props {
  card: ApprovalCard;
  attempt: Attempt | undefined;
  inTime: boolean;
  signed: boolean;
}

/** Whether the person's decision counted, and where the request stands now. */
export function DecisionStatus({ card, attempt, inTime, signed }: Props) {
  const { request, maySign } = card;

  function waiting(): string {
    if (!inTime) return 'Time is up, so it can no longer be signed.';
    if (signed) return 'You have signed. It needs another signature.';
    if (request.proposedBy && !maySign)
      return `${request.proposedBy.id} proposed this, and cannot sign it. Waiting for ${whoMustSign(request)}.`;
    if (!maySign) return `Waiting for ${whoMustSign(request)}. You cannot sign this one.`;
    return attempt
      ? (attempt.result === 'refused' && attempt.why) || ''
      : 'Your signature covers this exact action, once.';
  }

  const isUnused = signed && endedUnused(request) && (!attempt || attempt.verdict === 'approve');
  return (
    <div class="sheet-status" role="status">
      <p>
        {isUnused ? (
          <strong class="unused">{UNUSED} </strong>
        ) : (
          attempt && <strong class={attempt.result}>{outcomeText(attempt)} </strong>
        )}
        {attempt?.result === 'accepted' && attempt.why && `${attempt.why} `}
        <Text exact>{ending(request) ?? waiting()}</Text>{' '}
      </p>
      {['granted', 'used', 'replaced', 'voided'].includes(request.status) && (
        <ActionOutcome request={request} />
      )}
    </div>
  );
}

/** What became of the action, or of the one that an edit put in its place. */
function ActionOutcome({ request }: { request: ApprovalRequest }) {
  const actions = useTicket(request.ticket).data?.actions ?? [];
  const action = actions.findLast(
    ({ id, replaces }) => request.actionId === id || request.actionId === replaces,
  );
  if (!action) return null;
  const { status, summary, requestId } = action;
  return (
    <p>
      {status === 'granted' ? 'Not sent yet:' : <Status of={status} />}{' '}
      <Text exact>{summary ?? action.tool}</Text> <Text>{actionNote(action) ?? ''}</Text>{' '}
      {status === 'requested' && requestId && requestId !== request.id && (
        <>
          It still needs signing. <a href={link('approvals', requestId)}>Open the new request</a>
        </>
      )}
    </p>
  );
}
