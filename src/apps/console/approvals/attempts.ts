// A person's decisions, from the click to their outcome. They are stored, so that no reload or login loses one.
import { useLayoutEffect, useState } from 'preact/hooks';
import type { TicketRef } from '../../../common/identity.ts';
import { DAY_MS } from '../../../common/time.ts';
import type { ApprovalRequest } from '../../../core/journal/view-types.ts';
import type { Acknowledgement, ApprovalCard, Timeline } from '../../server/contract.ts';
import { explain, explainRefusal } from '../api/answers.ts';
import { call, hasCode, isUnanswered } from '../api/call.ts';
import { inBrowser } from '../state/storage.ts';

export type Verdict = 'approve' | 'reject' | 'edit' | 'revoke';

export interface Attempt {
  requestId: string;
  ticket: TicketRef;
  verdict: Verdict;
  /** Its answer is in the journal after this event. */
  afterSeq: number;
  sentAt: number;
  /** `unanswered` may or may not have arrived. `unused` was accepted, but its request then ended without a send. */
  result: 'sending' | 'unanswered' | 'queued' | 'accepted' | 'refused' | 'unused';
  why?: string;
  /** Nothing more can become of it. */
  final?: boolean;
  /** The person has been shown this result. */
  seen?: boolean;
}

const KEPT_MS = 7 * DAY_MS;

const listeners = new Set<() => void>();
/** Stored as `unanswered`, which is what they are if this page goes away. */
const sending = new Set<string>();

function stored(staff: string): Attempt[] {
  const attempts = JSON.parse(inBrowser.recall(`decisions.${staff}`) ?? '[]') as Attempt[];
  return attempts.filter(({ sentAt }) => Date.now() < sentAt + KEPT_MS);
}

export function saveAttempt(staff: string, attempt: Attempt): void {
  const others = stored(staff).filter(({ requestId }) => requestId !== attempt.requestId);
  inBrowser.remember(`decisions.${staff}`, JSON.stringify([...others, attempt]));
  for (const listener of listeners) listener();
}

export function useAttempts(staff: string): Attempt[] {
  const read = () =>
    stored(staff).map((each): Attempt =>
      sending.has(each.requestId) ? { ...each, result: 'sending' } : each,
    );
  const [attempts, setAttempts] = useState(read);
  useLayoutEffect(() => {
    const update = () => setAttempts(read());
    listeners.add(update);
    return () => listeners.delete(update);
  }, [staff]);
  return attempts;
}

/** Sends a decision and records how it went. It throws as `send` does, unless an earlier try had counted. */
export async function attemptDecision(
  staff: string,
  { request, seq }: ApprovalCard,
  verdict: Verdict,
  send: () => Promise<Acknowledgement>,
): Promise<void> {
  const { id: requestId, ticket } = request;
  const earlier = stored(staff).find(
    (each) => each.requestId === requestId && each.verdict === verdict && each.result !== 'refused',
  );
  const attempt: Attempt = {
    requestId,
    ticket,
    verdict,
    afterSeq: earlier?.afterSeq ?? seq,
    sentAt: Date.now(),
    result: 'unanswered',
  };
  let outcome = attempt;
  sending.add(requestId);
  saveAttempt(staff, attempt);
  try {
    outcome = { ...attempt, result: (await send()).result };
  } catch (error) {
    if (isUnanswered(error)) throw error;
    if (earlier) {
      // The refusal may only mean that the earlier try counted. Until the journal says, it is unanswered.
      const known = withOutcome(
        attempt,
        await call('GET /v1/tickets/:tenant/:id/timeline', { params: ticket }),
        staff,
      );
      if (known.result === 'accepted' || known.result === 'unused') {
        outcome = { ...known, why: 'That was your first try. What you changed after it was not recorded.' };
        return;
      }
    }
    const why = hasCode(error, 'unauthenticated') ? 'Your session had ended. Decide again.' : explain(error);
    outcome = { ...attempt, result: 'refused', why, final: true };
    throw error;
  } finally {
    sending.delete(requestId);
    saveAttempt(staff, outcome);
  }
}

export const endedUnused = ({ status }: ApprovalRequest): boolean =>
  !['open', 'granted', 'used'].includes(status);

/** The attempt as the ticket's journal tells it. */
export function withOutcome(attempt: Attempt, { ticket, events }: Timeline, staff: string): Attempt {
  const { requestId, verdict, afterSeq, result } = attempt;
  const request = ticket.requests.find(({ id }) => id === requestId);
  if (!request || ticket.erased) return { ...attempt, final: true };
  const hasEnded = request.status !== 'open' && request.status !== 'granted';
  if (result === 'accepted') {
    if (verdict === 'approve' && endedUnused(request))
      return { ...attempt, result: 'unused', final: true, seen: false };
    return verdict !== 'approve' || hasEnded ? { ...attempt, final: true } : attempt;
  }

  const answers = events
    .filter((event) => event.type === 'input_answered')
    .filter(({ seq, kind, subject }) => seq > afterSeq && kind === verdict && subject === requestId)
    .filter(({ by }) => by?.kind === 'staff' && by.id === staff);
  if (answers.some((answer) => answer.result === 'accepted'))
    return { ...attempt, result: 'accepted', seen: false };
  if (answers.length === 0 && !hasEnded) return attempt;
  const last = answers.at(-1);
  const why = explainRefusal({ reason: last?.reason, hint: last?.body?.hint });
  return { ...attempt, result: 'refused', why, final: true, seen: false };
}
