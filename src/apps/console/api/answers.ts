import { messageOf } from '../../../common/errors.ts';
import type { Acknowledgement } from '../../server/contract.ts';
import { reasonText } from '../words/reasons.ts';
import { ApiError } from './call.ts';

const QUEUED = 'Queued. It is safely stored, and will be judged as soon as a worker runs.';

/** What to tell someone whose command was taken. */
export const acknowledged = ({ result }: Acknowledgement, done: string): string =>
  result === 'queued' ? QUEUED : done;

/** A worker's refusal, with what the schema or the policy said was wrong. */
export function explainRefusal({ reason, hint }: { reason?: string; hint?: string }): string | undefined {
  if (!hint) return reason && reasonText(reason);
  return `${hint.replace(/\.$/, '')}.`;
}

export function explain(error: unknown): string {
  return (error instanceof ApiError ? explainRefusal(error) : undefined) ?? messageOf(error);
}
