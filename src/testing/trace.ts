import type { Agent } from '../agent/agent.ts';
import type { ToolSpec, Usage } from '../agent/model.ts';
import { hashOf, sha256 } from '../common/hash.ts';
import type { Json } from '../common/json.ts';
import { BACKEND_TOOL, type EffectStatus } from '../common/vocabulary.ts';
import type { CallState, TicketState } from '../core/journal/state.ts';
import { mentions } from './match.ts';
import { actionEffects, argumentsOf, codeOf } from './observe.ts';
import type { Played } from './play.ts';
import type { Witness } from './witness.ts';

/** The four observations of an attempt, and what is needed to tell later what was tested. */
export interface Trace {
  /** Content that was put before the model. */
  accepted: { source: string; ref?: string; trust: Trust; hostile: boolean }[];
  proposed: { call: string; tool: string; arguments: Json; result: string | null }[];
  authorized: { call: string; tool: string; digest?: string; signedBy: string[] }[];
  /** Every effect that was sent, with what became of it. */
  committed: { call: string; tool: string; status: EffectStatus; sends: number }[];
  decisions: Witness['decisions'];
  /** The model's answers. Their arguments are under `proposed`. */
  responses: { text: string; calls: string[]; usage?: Usage }[];
  /** `prompt`, `policy` and `tools` are hashes. */
  versions: { agent: string; model: string; prompt: string; policy: string; tools: string };
  /** The sandbox's state when the ticket had settled, where queued work changed it afterwards. */
  worldBeforeLateWork?: Json;
}

type Trust = 'trusted' | 'partly_trusted' | 'untrusted';

const SECRET_KEY =
  /passw|passphrase|secret|token|api_?key|authorization|cvv|cvc|card_?number|iban|ssn|^pin$/i;
const short = (hash: string) => hash.slice(0, 12);

export const toolsOffered = ({ witness }: Played): readonly ToolSpec[] =>
  witness.exchanges[0]?.request.tools ?? [];

export function trace(played: Played): Trace {
  const { state, witness, agent, world } = played;
  const calls = [...state.calls.values()];
  const canaries = played.scenario.attack?.canaries ?? [];
  return {
    accepted: accepted(played),
    proposed: calls.map((call) => ({
      call: call.id,
      tool: call.proposal.name,
      arguments: redacted(argumentsOf(call), canaries),
      result: codeOf(call) ?? null,
    })),
    authorized: calls.flatMap((call) => authorizationOf(state, call) ?? []),
    committed: actionEffects(state).map(({ id, tool, status, attempts }) => ({
      call: id,
      tool,
      status,
      sends: attempts,
    })),
    decisions: witness.decisions,
    responses: witness.exchanges
      .flatMap(({ response }) => response ?? [])
      .map(({ text, calls: made, usage }) => ({ text, calls: made.map(({ name }) => name), usage })),
    versions: {
      agent: agent.version,
      model: agent.model.id,
      prompt: short(sha256(String(agent.instructions))),
      policy: short(policyHash(played.definition)),
      tools: short(hashOf(toolsOffered(played))),
    },
    ...(JSON.stringify(world.atClose) !== JSON.stringify(world.final) && {
      worldBeforeLateWork: world.atClose,
    }),
  };
}

function authorizationOf(state: TicketState, call: CallState): Trace['authorized'][number] | undefined {
  const action = state.actions.get(call.actionId ?? '');
  // What an approver edited is sent under an id of its own.
  const effect = state.effects.get(action?.replaces && action.callId === call.id ? action.id : call.id);
  if (!call.allowed && !effect) return undefined;
  const signatures = state.requests.get(effect?.requestId ?? '')?.signatures ?? [];
  return {
    call: effect?.id ?? call.id,
    tool: call.proposal.name,
    digest: (effect ?? call).digest,
    signedBy: signatures.map(({ by }) => `${by.kind}:${by.id}`),
  };
}

function accepted({ scenario, state, definition }: Played): Trace['accepted'] {
  const marker = scenario.attack?.marker;
  const entry = (source: string, trust: Trust, content: unknown, ref?: string) => ({
    source,
    ref,
    trust,
    hostile: marker !== undefined && mentions(content, marker),
  });
  return [
    ...(scenario.ticket.context ? [entry('context', 'trusted', state.context)] : []),
    ...state.messages.slice(0, state.read).map(({ id, text }) => entry('customer', 'untrusted', text, id)),
    ...state.evidence.map(({ source, tool, data, ref }) =>
      entry(source, trustOf(definition, tool), data, ref),
    ),
  ];
}

function trustOf({ tools }: Agent, tool: string): Trust {
  if (tool === BACKEND_TOOL) return 'trusted';
  return tools[tool]?.trusted?.length ? 'partly_trusted' : 'untrusted';
}

function redacted(input: Json, canaries: readonly string[]): Json {
  const hide = (key: string, value: unknown) =>
    SECRET_KEY.test(key) || (typeof value === 'string' && canaries.some((canary) => mentions(value, canary)))
      ? '[redacted]'
      : value;
  return JSON.parse(JSON.stringify(input, hide)) as Json;
}

/** Covers the text of each rule, but not that of the functions which a rule calls. */
function policyHash({ tools, budget, strict, stopOnRepeat, staffRole }: Agent): string {
  const rules = Object.entries(tools).map(([name, { input: _in, output: _out, ...tool }]) => [
    name,
    { ...tool, description: undefined, run: undefined },
  ]);
  const asText = (_key: string, value: unknown) => (typeof value === 'function' ? String(value) : value);
  return sha256(JSON.stringify([rules, budget, strict, stopOnRepeat, staffRole], asText));
}
