import { z } from 'zod';
import type { Awaitable } from '../../../agent/context.ts';
import type { Answer, Countersign } from '../../../client/api.ts';
import { ifFound } from '../../../common/errors.ts';
import type { Staff } from '../../../common/identity.ts';
import type { ApprovalRequest } from '../../../core/journal/view-types.ts';
import { fingerprintOf, fitsWhole } from './card.ts';

export interface SlackUser {
  id: string;
  /**
   * The user's own workspace, which in a shared channel need not be yours. Where Slack leaves it out,
   * it is the workspace of the click, or else the organisation.
   */
  teamId: string;
}

export type ApproverOf = (user: SlackUser, request: ApprovalRequest) => Awaitable<Staff | undefined>;

const clickSchema = z.object({
  type: z.literal('block_actions'),
  user: z.object({ id: z.string(), team_id: z.string().optional() }),
  // An app that is installed for a whole organisation gets no team.
  team: z.object({ id: z.string() }).nullish(),
  enterprise: z.object({ id: z.string() }).nullish(),
  channel: z.object({ id: z.string() }),
  actions: z.tuple([
    z.object({
      action_id: z.enum(['countersign.approve', 'countersign.reject']),
      value: z.string(),
      action_ts: z.string(),
    }),
  ]),
});
export type Click = z.infer<typeof clickSchema>;

/** Slack allows 3 seconds, and never repeats a click. With no answer by now it is safely queued. */
const WAIT = '1500ms';

const WORDING: Record<Answer['result'], string | undefined> = {
  accepted: undefined,
  queued: 'Your decision is saved. The card will change once a worker has checked it.',
  already_decided: 'This was already decided, or you have already signed it.',
  expired: 'This request has expired.',
  changed: 'The request is no longer what this card shows. Use the console.',
  forbidden: 'You may not decide this request.',
  invalid: 'That decision could not be used. Use the console.',
  not_found: 'This request no longer exists.',
  closed: 'This ticket is closed.',
};

/** Undefined for any other interaction of the same Slack app. */
export function clickIn(body: string): Click | undefined {
  try {
    return clickSchema.parse(JSON.parse(new URLSearchParams(body).get('payload') ?? ''));
  } catch {
    return undefined;
  }
}

/** Signs the decision and hands it to Temporal. Gives what the clicker must be told, if anything. */
export async function decide(
  { approvals }: Countersign,
  approverOf: ApproverOf,
  { user, team, enterprise, actions: [button] }: Click,
): Promise<string | undefined> {
  const [id = '', fingerprint] = button.value.split(' ');
  const request = await ifFound(approvals.get(id));
  if (!request) return WORDING.not_found;
  const teamId = user.team_id ?? team?.id ?? enterprise?.id;
  const approver = teamId && (await approverOf({ id: user.id, teamId }, request));
  if (!approver) return WORDING.forbidden;
  if (fingerprint !== fingerprintOf(request) || !fitsWhole(request)) return WORDING.changed;

  const verb = button.action_id === 'countersign.approve' ? 'approve' : 'reject';
  const idempotencyKey = `slack:${button.action_ts}`;
  const { result } = await approvals[verb](request, { approver, idempotencyKey, wait: WAIT });
  return WORDING[result];
}
