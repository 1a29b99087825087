import { useEffect, useState } from 'preact/hooks';
import type { ApprovalRequest } from '../../../core/journal/view-types.ts';
import type { Acknowledgement, ApprovalCard } from '../../server/contract.ts';
import { explain, explainReason } from '../api/answers.ts';
import { hasCode } from '../api/call.ts';
import { oneTicket, useQuery } from '../api/use-query.ts';
import { useConsole } from '../state/console.ts';
import { useShortcuts } from '../ui/shortcuts.ts';
import { serverTime, useNow } from '../ui/time.tsx';
import { type Attempt, DecisionStatus, type Verdict } from './decision-status.tsx';
import { VerdictDialog } from './verdict-dialog.tsx';

const BUTTONS = [
  { verdict: 'reject', name: 'Reject', key: 'r' },
  { verdict: 'edit', name: 'Edit', key: 'e' },
  { verdict: 'approve', name: 'Approve', key: 'a' },
] as const;

export function Decision({ card }: { card: ApprovalCard }) {
  const { request } = card;
  // The dialog keeps the request as it was when the person chose, and the signature covers that.
  const [choice, setChoice] = useState<{ verdict: Verdict; request: ApprovalRequest }>();
  const [attempt, setAttempt] = useState<Attempt>();
  const inTime = useNow() < Date.parse(request.expiresAt);
  const me = useConsole().session.staff.id;
  const signed = request.signatures.some(({ by }) => by.kind === 'staff' && by.id === me);
  const mayDecide = card.maySign && inTime && (!attempt || attempt.result === 'refused');
  const mayRevoke = request.status === 'granted' || (request.status === 'open' && signed);
  const choose = (verdict: Verdict) => () => setChoice({ verdict, request });
  useShortcuts(
    mayDecide ? Object.fromEntries(BUTTONS.map(({ key, verdict }) => [key, choose(verdict)])) : {},
  );

  async function record(verdict: Verdict, answer: Promise<Acknowledgement>) {
    const sentAt = serverTime();
    try {
      setAttempt({ verdict, sentAt, result: (await answer).result });
    } catch (error) {
      // Any other failure can be put right, so the dialog stays open with it.
      if (!hasCode(error, 'already_decided', 'expired', 'changed', 'closed')) throw error;
      setAttempt({ verdict, sentAt, result: 'refused', why: explain(error) });
    }
  }

  return (
    <>
      <DecisionStatus card={card} attempt={attempt} inTime={inTime} signed={signed} />
      {attempt?.result === 'queued' && (
        <AwaitAnswer request={request} attempt={attempt} onAnswer={setAttempt} />
      )}
      <div class="buttons">
        {mayRevoke && (
          <button class="aside" onClick={choose('revoke')}>
            Revoke
          </button>
        )}
        {BUTTONS.map(({ verdict, name, key }) => (
          <button
            key={verdict}
            class={verdict === 'approve' ? 'primary' : undefined}
            disabled={!mayDecide}
            aria-keyshortcuts={key.toUpperCase()}
            onClick={choose(verdict)}
          >
            {name} <kbd aria-hidden>{key.toUpperCase()}</kbd>
          </button>
        ))}
      </div>
      {choice && (
        <VerdictDialog
          {...choice}
          onSent={(answer) => record(choice.verdict, answer)}
          onClose={() => setChoice(undefined)}
        />
      )}
    </>
  );
}

/** A queued decision is judged later, and then only the journal can tell how it went. */
function AwaitAnswer(props: {
  request: ApprovalRequest;
  attempt: Attempt;
  onAnswer: (attempt: Attempt) => void;
}) {
  const { request, attempt, onAnswer } = props;
  const me = useConsole().session.staff.id;
  const { data } = useQuery(
    'GET /v1/tickets/:tenant/:id/timeline',
    { params: request.ticket },
    oneTicket(request.ticket),
  );
  const answer = data?.events
    .filter((event) => event.type === 'input_answered')
    .findLast(
      ({ kind, subject, by, at }) =>
        kind === attempt.verdict && subject === request.id && by?.id === me && at >= attempt.sentAt,
    );
  useEffect(() => {
    if (answer?.result === 'accepted') onAnswer({ ...attempt, result: 'accepted' });
    else if (answer)
      onAnswer({ ...attempt, result: 'refused', why: explainReason(answer.reason) ?? answer.reason });
  }, [answer]);
  return null;
}
