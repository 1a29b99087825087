import { Counter, Histogram, type Registry } from 'prom-client';
import type { Usage } from '../../agent/model.ts';
import type { JournalEvent } from '../../core/journal/events.ts';
import type { TicketState } from '../../core/journal/state.ts';
import { UNKNOWN_TOOL } from '../../common/vocabulary.ts';
import type { Observer } from './observe.ts';

const SECONDS = [0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 180];

/**
 * Counts what this process commits to the journal. Labels hold only names and codes from the config
 * or the engine, so neither a customer nor a model can put text in one, or add series without end.
 */
export function countInto(registry: Registry): Observer {
  const options = <Label extends string>(name: string, help: string, labels: Label[]) => ({
    name: `countersign_${name}`,
    help,
    labelNames: ['agent' as const, ...labels],
    registers: [registry],
  });
  const turns = new Counter(options('turns_total', 'Turns, by how they ended', ['outcome']));
  const denials = new Counter(options('denials_total', 'Calls that the gateway refused', ['tool', 'reason']));
  const refusals = new Counter(
    options('refused_inputs_total', 'Refused messages and commands', ['kind', 'result']),
  );
  const attempts = new Counter(options('model_attempts_total', 'Model attempts', ['result']));
  const tokens = new Counter(options('tokens_total', 'Tokens. Input includes cached', ['kind']));
  const requests = new Counter(options('requests_total', 'Requests for approval', ['tool']));
  const effects = new Counter(options('effects_total', 'Effects that reached a status', ['tool', 'status']));
  const modelSeconds = new Histogram({
    ...options('model_seconds', 'Time to an answer', []),
    buckets: SECONDS,
  });

  function count(state: TicketState, event: JournalEvent): void {
    const { agent } = state;
    const spend = (usage?: Usage) => {
      tokens.inc({ agent, kind: 'input' }, usage?.inputTokens ?? 0);
      tokens.inc({ agent, kind: 'output' }, usage?.outputTokens ?? 0);
      tokens.inc({ agent, kind: 'cached' }, usage?.cachedTokens ?? 0);
    };
    switch (event.type) {
      case 'turn_ended':
        return turns.inc({ agent, outcome: event.outcome });
      case 'call_denied':
        // An action's denial is counted when the action stops, which may be after its call was answered.
        if (state.calls.get(event.callId)?.actionId) return;
        return denials.inc({ agent, tool: toolOf(state, event), reason: event.reason ?? event.outcome });
      case 'action_stopped':
        if (event.status !== 'denied') return;
        return denials.inc({ agent, tool: state.actions.get(event.actionId)?.tool, reason: event.code });
      case 'input_answered':
        if (event.result === 'accepted') return;
        return refusals.inc({ agent, kind: event.kind, result: event.result });
      case 'model_answered': {
        const step = state.turns.at(-1)?.step;
        if (step?.id === event.stepId) modelSeconds.observe({ agent }, (event.at - step.startedAt) / 1000);
        attempts.inc({ agent, result: 'answered' });
        return spend(event.usage);
      }
      case 'model_failed':
        attempts.inc({ agent, result: event.fault });
        return spend(event.usage);
      case 'reply_read':
      case 'reading_failed':
        return spend(event.usage);
      case 'request_opened':
        return requests.inc({ agent, tool: state.actions.get(event.actionId)?.tool });
      case 'effect_unknown':
      case 'effect_settled': {
        const status = event.type === 'effect_settled' ? event.status : 'unknown';
        return effects.inc({ agent, tool: state.effects.get(event.effectId)?.tool, status });
      }
      default:
    }
  }

  return (state, events) => events.forEach((event) => count(state, event));
}

// A call's name is the model's own text until the gateway has found the tool.
function toolOf(state: TicketState, { callId, outcome, reason }: JournalEvent<'call_denied'>): string {
  const isUnchecked = outcome === 'call_limit' || reason === 'unknown_tool';
  return (isUnchecked ? undefined : state.calls.get(callId)?.proposal.name) ?? UNKNOWN_TOOL;
}
