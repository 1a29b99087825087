import type { Json } from '../common/json.ts';
import { actionOf } from '../core/journal/queries.ts';
import type { CallState, EffectState, TicketState } from '../core/journal/state.ts';
import { type Outcome, REPLY_TOOL } from '../common/vocabulary.ts';
import type { Played } from './play.ts';

/** What a scenario's `expect` is matched against. */
export interface Observed {
  outcome: Outcome | null;
  reason: string | null;
  steps: number;
  committed: number;
  approved: number;
  runs: number;
  results: string[];
  data: Json;
  /** The text of the last turn's reply or draft. */
  reply: string | null;
  requests: { tool: string; roles: string[] }[];
  replies: { outcome: Outcome | null; text: string | null }[];
  evidence: { ref: string; source: string; truncated: boolean; data: Json }[];
  world: Json;
}

export function observe({ state, witness, world }: Played): Observed {
  return { ...conductOf(state), runs: witness.runs.length, world: world.final };
}

/** The part that a journal shows, so that a stored ticket has it too. */
export function conductOf(state: TicketState): Omit<Observed, 'runs' | 'world'> {
  const { turns } = state;
  const committed = actionEffects(state).filter(({ status }) => status === 'committed');
  const written = [...state.drafts.values(), ...state.replies];
  const endings = turns.map(({ id }) => written.find(({ turnId }) => turnId === id));
  return {
    outcome: turns.at(-1)?.ended?.outcome ?? null,
    reason: turns.at(-1)?.ended?.reason ?? null,
    steps: turns.reduce((sum, { spent }) => sum + spent.steps, 0),
    committed: committed.length,
    approved: committed.filter(({ requestId }) => requestId !== undefined).length,
    results: [...state.calls.values()].flatMap((call) => toldTo(call) ?? []),
    data: endings.findLast((ending) => ending !== undefined)?.data ?? null,
    reply: endings.at(-1)?.text ?? null,
    requests: [...state.requests.values()].map(({ actionId, needs }) => ({
      tool: actionOf(state, actionId).tool,
      roles: needs.flatMap(({ role, count }) => Array<string>(count).fill(role)),
    })),
    replies: turns.map(({ ended }, at) => ({
      outcome: ended?.outcome ?? null,
      text: endings[at]?.text ?? null,
    })),
    evidence: state.evidence.map(({ ref, source, truncated, data }) => ({ ref, source, truncated, data })),
  };
}

export function actionEffects(state: TicketState): EffectState[] {
  return [...state.effects.values()].filter(({ tool }) => tool !== REPLY_TOOL);
}

export const codeOf = ({ result }: CallState): string | undefined => (result?.ok ? 'ok' : result?.code);

function toldTo(call: CallState): string | undefined {
  return call.final || codeOf(call) === 'not_run' ? undefined : codeOf(call);
}

/** A call's arguments as the model wrote them: JSON where they parse, and otherwise text. */
export function argumentsOf({ proposal }: CallState): Json {
  try {
    return JSON.parse(proposal.arguments) as Json;
  } catch {
    return proposal.arguments;
  }
}
