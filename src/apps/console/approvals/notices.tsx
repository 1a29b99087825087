import { useEffect } from 'preact/hooks';
import { hasCode } from '../api/call.ts';
import { useTimeline } from '../api/use-query.ts';
import { useConsole } from '../state/console.ts';
import { link } from '../state/router.ts';
import { Text } from '../ui/text.tsx';
import { Toast } from '../ui/toast.tsx';
import { type Attempt, saveAttempt, useAttempts, withOutcome } from './attempts.ts';
import { ending, outcomeText } from './wording.ts';

/** Follows each of the person's decisions to its end, and tells them on any page what its card has not. */
export function DecisionNotices() {
  const attempts = useAttempts(useConsole().session.staff.id);
  return (
    <>
      {attempts
        .filter(({ result, final, seen }) => result !== 'sending' && !(final && seen))
        .map((attempt) => (
          <DecisionNotice key={attempt.requestId} attempt={attempt} />
        ))}
    </>
  );
}

function DecisionNotice({ attempt }: { attempt: Attempt }) {
  const me = useConsole().session.staff.id;
  const { data, error } = useTimeline(attempt.ticket);
  const isGone = hasCode(error, 'not_found', 'erased');
  useEffect(() => {
    if (attempt.final) return;
    const next = isGone ? { ...attempt, final: true } : data ? withOutcome(attempt, data, me) : attempt;
    if (next !== attempt) saveAttempt(me, next);
  }, [data, isGone, attempt.result]);

  if (attempt.seen) return null;
  const request = data?.ticket.requests.find(({ id }) => id === attempt.requestId);
  const counted = attempt.result === 'accepted';
  return (
    <Toast stays={!counted} onDismiss={() => saveAttempt(me, { ...attempt, seen: true })}>
      <strong>{outcomeText(attempt)}</strong>{' '}
      <Text exact>{(!counted && request && ending(request)) || (attempt.why ?? '')}</Text>{' '}
      <a href={link('approvals', attempt.requestId)}>
        <Text exact>{request?.summary ?? 'Open the request'}</Text>
      </a>
    </Toast>
  );
}
