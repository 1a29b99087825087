import type { ActionHistory } from '../../core/journal/action-history.ts';

/** `approved` is as proposed. `rejected` includes a revoked approval, and `withdrawn` any other end with no answer. */
export type Answer = 'approved' | 'edited' | 'rejected' | 'expired' | 'withdrawn' | 'open';

export interface Answered {
  answer: Answer;
  /** Who refused it, or last signed it. */
  by?: string;
  waitMs?: number;
}

export const isRefusal = (answer?: Answer) => answer === 'edited' || answer === 'rejected';

/** How people answered an action. `undefined` if none was asked. */
export function answerTo({ requests, stopped }: ActionHistory): Answered | undefined {
  const [first, last] = [requests[0], requests.at(-1)];
  if (!first || !last) return undefined;
  const after = (answer: Answer, at: number, by?: string) => ({ answer, by, waitMs: at - first.opened.at });
  if (stopped?.status === 'replaced') return after('edited', stopped.at, stopped.by?.id);
  if (stopped?.status === 'rejected' || stopped?.status === 'revoked')
    return after('rejected', stopped.at, stopped.by?.id);
  if (last.grantedAt !== undefined) return after('approved', last.grantedAt, last.signed.at(-1)?.by.id);
  if (stopped?.status === 'expired') return after('expired', last.opened.expiresAt);
  return { answer: stopped ? 'withdrawn' : 'open' };
}
