import { messageOf } from '../../../common/errors.ts';
import type { Acknowledgement } from '../../server/contract.ts';
import { ApiError } from './call.ts';

const QUEUED = 'Queued. It is safely stored, and will be judged as soon as a worker runs.';

/** What to tell someone whose command was taken. */
export const acknowledged = ({ result }: Acknowledgement, done: string): string =>
  result === 'queued' ? QUEUED : done;

/** The workers' codes that a person can act on. Any other, such as a policy's own, is shown as it is. */
const REASONS = new Map([
  ['wrong_role', 'None of your roles may do this.'],
  ['own_request', 'You cannot decide a request that was made for you.'],
  ['already_signed', 'You have already signed.'],
  ['invalid_signature', "The workers do not trust this server's signing key for this tenant."],
  ['already_rejected', 'These arguments were already rejected in this ticket.'],
  ['already_proposed', 'The same action is already waiting in this ticket.'],
  ['invalid_fields', 'An argument is missing, or the tool does not know it.'],
  ['adapter_or_tool_error', "The tool's code failed. The worker's log has the cause."],
  ['taken_over', 'Someone has already taken this ticket over.'],
  ['with_agent', 'The agent already has this ticket.'],
  ['empty_text', 'The message is empty.'],
  ['still_sending', 'It is being sent or checked right now. Wait for the result.'],
  ['cannot_ask', 'This tool has no way to ask its provider. Look it up there, then settle it.'],
  ['not_idempotent', 'This tool cannot send again safely. Look it up at the provider, then settle it.'],
  ['key_expired', 'The provider may have forgotten the key, so another send could repeat the effect.'],
  ['too_early', 'The last send may still land, so it is too early to say that it did not happen.'],
  ['evidence_required', 'Say how you know.'],
  ['invalid_output', "The result does not fit the tool's output schema."],
]);

export const explainReason = (reason: string | undefined): string | undefined => REASONS.get(reason ?? '');

export function explain(error: unknown): string {
  return (error instanceof ApiError ? explainReason(error.reason) : undefined) ?? messageOf(error);
}
