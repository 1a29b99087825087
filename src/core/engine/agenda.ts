import { REPLY_TOOL } from '../../common/vocabulary.ts';
import type { Task } from '../../workflows/protocol.ts';
import { idOf } from '../journal/ids.ts';
import { actionOf, isHeldByMessages, isUnsent, openCalls, openTurn } from '../journal/queries.ts';
import type { Attempts } from '../journal/state.ts';
import { holdEnd } from './calls.ts';
import { nextMove, senderOf, timeoutOf } from './recovery.ts';
import { timersOf } from './timers.ts';
import type { Transition } from './transition.ts';

export interface Agenda {
  tasks: Task[];
  /** The next time at which something changes by itself. */
  timer?: { at: number; summary: string };
}

interface Entry {
  at?: number;
  task?: Task;
  summary?: string;
  /** An attempt is out. It stays listed whatever else happens, so that its end is recorded. */
  isOut?: boolean;
  /** A pause of the agent does not stop it. */
  ignoresPause?: boolean;
}

/** A check may load its facts twice, and a first send does that before it runs. */
const CALLS_PER_CHECK = 2;

/** The calls that are due and the next timer, once `advance` has done all else. */
export function agendaOf(transition: Transition): Agenda {
  const { now } = transition;
  const entries: Entry[] = [...callEntries(transition), ...timersOf(transition)];
  const [next] = entries
    .flatMap(({ at = 0, ...entry }) => (at > now ? [{ at, ...entry }] : []))
    .sort((a, b) => a.at - b.at);
  return {
    tasks: entries.flatMap(({ at = 0, task }) => (task && at <= now ? [task] : [])),
    timer: next && {
      at: next.at,
      summary: next.summary ?? `wait for ${next.task?.name}, attempt ${next.task?.attempt}`,
    },
  };
}

export const isDue = (transition: Transition, { kind, id }: Pick<Task, 'kind' | 'id'>) =>
  callEntries(transition).some(
    ({ at = 0, task }) => task?.kind === kind && task.id === id && at <= transition.now,
  );

function callEntries(transition: Transition): Entry[] {
  const entries = [...turnEntries(transition), ...actionEntries(transition), ...effectEntries(transition)];
  return entries.filter(
    ({ task, isOut, ignoresPause }) => !task || isOut || ignoresPause || !transition.state.paused,
  );
}

function entryFor({ retryAt, runningSince, failures }: Attempts, task: Omit<Task, 'attempt'>): Entry {
  return { at: retryAt, isOut: runningSince !== undefined, task: { ...task, attempt: failures + 1 } };
}

function turnEntries(transition: Transition): Entry[] {
  const { state, agent } = transition;
  const turn = openTurn(state);
  if (!turn) return [];

  const { step, model } = turn;
  const calls = openCalls(state);
  const timeoutMs = agent.modelTimeoutMs;
  if (step?.answer?.calls.length === 0 && !step.isSpent) {
    const { id, reading } = step;
    return reading && !reading.verdict
      ? [entryFor(reading, { kind: 'reading', id, name: 'reader', timeoutMs })]
      : [];
  }
  if (calls.length === 0) {
    const id = step && model.runningSince !== undefined ? step.id : idOf.step(turn.id, turn.spent.steps + 1);
    return [entryFor(model, { kind: 'model', id, name: 'model', timeoutMs })];
  }

  // The step needs every result, so of lookups that fail together one keeps trying, and spares the pool the rest.
  const trying = calls.find(({ allowed, failures }) => allowed && failures > 0);
  return calls.flatMap((call): Entry[] => {
    const { id, proposal, allowed, failures, runningSince, actionId } = call;
    if (actionId)
      return [
        { at: holdEnd(transition, actionOf(state, actionId)), summary: 'answer without waiting longer' },
      ];
    const isBehind = !agent.strict && failures > 0 && runningSince === undefined && call !== trying;
    if (!allowed || isBehind) return [];
    const { name } = proposal;
    return [entryFor(call, { kind: 'lookup', id, name, timeoutMs: timeoutOf(agent.tools.get(name)) })];
  });
}

function actionEntries({ state, agent }: Transition): Entry[] {
  return [...state.actions.values()].flatMap((action): Entry[] => {
    const { id, tool: name, status, isParked, runningSince } = action;
    if ((status !== 'checking' && status !== 'granted') || isParked) return [];
    if (isHeldByMessages(state, action) && runningSince === undefined) return [];
    const timeoutMs = timeoutOf(agent.tools.get(name));
    return status === 'checking'
      ? [entryFor(action, { kind: 'check', id, name, timeoutMs: timeoutMs * CALLS_PER_CHECK })]
      : [entryFor(action, { kind: 'effect', id, name, timeoutMs: timeoutMs * (CALLS_PER_CHECK + 1) })];
  });
}

function effectEntries(transition: Transition): Entry[] {
  const { state } = transition;
  const effects = [...state.effects.values()];
  const nextReply = effects.find(({ tool, status }) => tool === REPLY_TOOL && status === 'sending');
  return effects.flatMap((effect): Entry[] => {
    const { id, tool, attempts, checks, inFlight } = effect;
    const move = nextMove(transition, effect);
    const action = state.actions.get(id);
    // Replies leave in the order written, and an action only once every message has been considered.
    const isHeld = isUnsent(effect) && (action ? isHeldByMessages(state, action) : effect !== nextReply);
    if (!move || move.kind === 'give_up' || isHeld) return [];

    const kind = move.kind === 'reconcile' ? move.kind : action ? 'effect' : 'reply';
    const attempt = kind === 'reconcile' ? checks + 1 : attempts + Number(!inFlight);
    const timeoutMs = timeoutOf(senderOf(transition, effect));
    const task = { kind, id, name: action ? tool : 'reply', attempt, timeoutMs } as const;
    return [{ at: move.at, task, ignoresPause: !action || !isUnsent(effect) }];
  });
}
