import { offeredTools } from '../agent/offer.ts';
import { copyOf } from '../common/json.ts';
import { isDue } from '../core/engine/agenda.ts';
import { endStep } from '../core/engine/attempts.ts';
import { attemptTime } from '../core/engine/budget.ts';
import { gateCalls } from '../core/engine/calls.ts';
import { failOnBug } from '../core/engine/endings.ts';
import { stopsForPause } from '../core/engine/pause.ts';
import type { Transition } from '../core/engine/transition.ts';
import { instructionsOf } from '../core/gateway/judge.ts';
import { openTurn } from '../core/journal/queries.ts';
import type { Step } from '../worker/job.ts';
import { askModel } from '../worker/model-call.ts';
import { transcriptOf, withAttachments } from '../worker/transcript.ts';
import { checkWithoutFacts } from './check-action.ts';

function isUnderWay({ state }: Transition, stepId: string): boolean {
  const turn = openTurn(state);
  return turn?.step?.id === stepId && turn.model.runningSince !== undefined;
}

/** One attempt of the model. */
export const callModel: Step = async (job) => {
  const { runtime, key, id: stepId } = job;

  // Journal the attempt first, so that it spends the budget even if this worker dies.
  const { value: attempt, plan } = await runtime.change(key, (transition) => {
    const { agent, state } = transition;
    if (!isDue(transition, job)) return;
    if (isUnderWay(transition, stepId)) return endStep(transition, { fault: 'lost' });
    if (stopsForPause(transition)) return;
    const own = transition.guard('instructions', () => instructionsOf(agent, state));
    if (own === undefined) return failOnBug(transition);

    transition.append({ type: 'model_started', stepId });
    return {
      call: { agent: agent.name, model: agent.model, ...attemptTime(transition, agent.modelTimeoutMs) },
      instructions: [own, agent.finish.instructions].filter(Boolean).join('\n\n'),
      transcript: transcriptOf(agent, state),
      tools: copyOf(offeredTools(agent, state.principal)),
    };
  });
  if (!attempt) return plan;

  const { call, instructions, transcript, tools } = attempt;
  const messages = await withAttachments(runtime.options.store.blobs, key, transcript);
  const { result, tookMs } = await askModel(job, call, { instructions, messages, tools });

  // Journal the answer, and take the calls in it through the gateway. An answer without calls is the reply,
  // which `finishTurn` checks and sends as the commit advances the ticket.
  const recorded = await runtime.record(key, async (transition) => {
    if (!isUnderWay(transition, stepId)) return;
    endStep(transition, result, tookMs);
    gateCalls(transition);
    await checkWithoutFacts(transition, job);
  });
  return recorded.plan;
};
