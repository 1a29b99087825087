import type { OutgoingReply } from '../agent/agent.ts';
import type { EffectContext } from '../agent/context.ts';
import { isFailed, isPending } from '../agent/results.ts';
import { durationSchema } from '../agent/budget.ts';
import { isTryAgainLater } from '../agent/try-again-later.ts';
import { toMs } from '../common/duration.ts';
import { asSeenBy } from '../core/journal/queries.ts';
import type { Action } from '../agent/tools.ts';
import { must } from '../common/errors.ts';
import { idSchema } from '../common/identity.ts';
import { copyOf } from '../common/json.ts';
import type { NoResult, ProviderResult } from '../core/engine/effects.ts';
import { senderOf, timeoutOf } from '../core/engine/recovery.ts';
import type { Transition } from '../core/engine/transition.ts';
import { toolContext } from '../core/gateway/judge.ts';
import type { EffectState, TicketState } from '../core/journal/state.ts';
import type { CallOutcome } from './call-out.ts';
import { outageOf } from './failures.ts';
import type { Callee, Job } from './job.ts';
import { project } from './output.ts';

/** All that it takes to send an effect or ask about it, as frozen at its allow. */
export interface ProviderCall {
  sender: Pick<Action, 'recovery'> &
    Partial<Pick<Action, 'output'>> & { run(input: unknown, context: EffectContext<unknown>): unknown };
  input: unknown;
  context: Omit<EffectContext<unknown>, 'signal'>;
  callee: Callee;
}

function outgoingReply({ replies, messages }: TicketState, replyId: string): OutgoingReply {
  const { id, text, data, messagesBefore } = must(
    replies.find((reply) => reply.id === replyId),
    'such reply',
  );
  return { id, text, data, messageIds: messages.slice(0, messagesBefore).map((message) => message.id) };
}

export function providerCall(
  transition: Transition,
  effect: EffectState,
  verb: string,
): ProviderCall | undefined {
  const { state, agent } = transition;
  const { id: effectId, tool, idempotencyKey, ref } = effect;
  const sender = senderOf(transition, effect);
  const action = state.actions.get(effectId);
  return (
    sender && {
      sender,
      input: copyOf(action?.input ?? outgoingReply(state, effectId)),
      context: {
        ...toolContext(action ? asSeenBy(state, action) : state),
        facts: copyOf(action?.judged?.facts ?? null),
        effectId,
        idempotencyKey,
        ref,
      },
      callee: { agent: agent.name, tool, timeoutMs: timeoutOf(sender), span: `${verb} ${tool}` },
    }
  );
}

/** Anything but a clear answer is doubt. */
export function providerResultOf(
  { runtime, key }: Job,
  { sender, callee }: ProviderCall,
  outcome: CallOutcome<unknown>,
): ProviderResult | NoResult {
  if (outcome.kind === 'threw') {
    const outage = outageOf(outcome.error);
    if (!outage) runtime.reportBug(outcome.error, key, callee.span);
    const status = isTryAgainLater(outcome.error) ? 'unsent' : 'doubt';
    return { status, code: outage?.kind ?? 'adapter_or_tool_error', retryAfterMs: outage?.retryAfterMs };
  }
  if (outcome.kind !== 'returned') return { status: 'doubt', code: outcome.kind };

  const { value } = outcome;
  if (isFailed(value)) return { status: 'failed', code: idSchema.safeParse(value.code).data ?? 'failed' };
  try {
    if (isPending(value)) {
      const { ref, output, within } = value;
      const withinMs = within === undefined ? undefined : toMs(durationSchema.parse(within));
      return {
        status: 'pending',
        ref,
        withinMs,
        output: sender.output && output !== undefined ? project(sender.output, output) : undefined,
      };
    }
    return { status: 'committed', output: sender.output && project(sender.output, value) };
  } catch (error) {
    runtime.reportBug(error, key, `${callee.tool}'s output`);
    // That the provider has it is certain, whatever is wrong with the rest.
    return isPending(value)
      ? { status: 'pending', ref: value.ref }
      : { status: 'doubt', code: 'invalid_tool_result' };
  }
}
