import { messageOf } from '../../common/errors.ts';
import type { Acknowledgement } from '../../server/contract.ts';
import { ApiError } from './call.ts';

export const QUEUED = 'Queued. It is safely stored, and will be judged as soon as a worker runs.';

/** What to tell someone whose order was taken. */
export const acknowledged = ({ result }: Acknowledgement, done: string): string =>
  result === 'queued' ? QUEUED : done;

/** The server's own words, with the worker's code where they leave it out. */
export function explain(error: unknown): string {
  const message = messageOf(error);
  const reason = error instanceof ApiError ? error.reason : undefined;
  return reason && !message.includes(reason) ? `${message} (${reason})` : message;
}
