import { idOf } from '../journal/ids.ts';
import { actionOf, isHeldByMessages, openCalls, openTurn } from '../journal/queries.ts';
import { REPLY_TOOL } from '../../common/vocabulary.ts';
import type { Task } from '../../workflows/protocol.ts';
import { holdEnd } from './calls.ts';
import { nextMove, senderOf, timeoutOf } from './recovery.ts';
import { timersOf } from './requests.ts';
import type { Transition } from './transition.ts';

export interface DueTask extends Omit<Task, 'local'> {
  tool?: string;
}

export interface Agenda {
  tasks: DueTask[];
  /** The next time at which something changes by itself. */
  wakeAt?: number;
}

type Entry = { at?: number; task?: DueTask };

/** A first send may load facts twice before it runs. */
const CALLS_PER_SEND = 3;

/** The calls that are due, once `advance` has done all else. */
export function agendaOf(transition: Transition): Agenda {
  const { state, now } = transition;
  const entries: Entry[] = [
    ...turnEntries(transition),
    ...actionEntries(transition),
    ...effectEntries(transition),
    ...[...state.requests.values()].flatMap(timersOf),
  ];
  const later = entries.flatMap(({ at = 0 }) => (at > now ? [at] : []));
  return {
    tasks: entries.flatMap(({ at = 0, task }) => (task && at <= now ? [task] : [])),
    wakeAt: later.length > 0 ? Math.min(...later) : undefined,
  };
}

export const isDue = (transition: Transition, kind: Task['kind'], id: string) =>
  agendaOf(transition).tasks.some((task) => task.kind === kind && task.id === id);

function turnEntries(transition: Transition): Entry[] {
  const { state, agent } = transition;
  const turn = openTurn(state);
  if (!turn) return [];

  const calls = openCalls(state);
  if (calls.length === 0) {
    const { step } = turn;
    const id = step && !step.answer && !step.failure ? step.id : idOf.step(turn.id, turn.spent.steps + 1);
    return [{ at: step?.failure?.retryAt, task: { kind: 'model', id, timeoutMs: agent.modelTimeoutMs } }];
  }
  return calls.map(({ id, proposal: { name: tool }, allowed, retryAt, actionId }) => {
    if (actionId) return { at: holdEnd(transition, actionOf(state, actionId)) };
    const timeoutMs = timeoutOf(agent.tools.get(tool));
    return allowed ? { at: retryAt, task: { kind: 'lookup', id, tool, timeoutMs } } : {};
  });
}

function actionEntries({ state, agent }: Transition): Entry[] {
  return [...state.actions.values()].flatMap((action): Entry[] => {
    const { id, tool, status, retryAt: at } = action;
    if (status !== 'checking' && (status !== 'granted' || isHeldByMessages(state, action))) return [];
    const timeoutMs = timeoutOf(agent.tools.get(tool));
    return status === 'checking'
      ? [{ at, task: { kind: 'check', id, tool, timeoutMs } }]
      : [{ at, task: { kind: 'send', id, tool, timeoutMs: timeoutMs * CALLS_PER_SEND } }];
  });
}

function effectEntries(transition: Transition): Entry[] {
  const effects = [...transition.state.effects.values()];
  const nextReply = effects.find(({ tool, status }) => tool === REPLY_TOOL && status === 'sending');
  return effects.flatMap((effect): Entry[] => {
    const { id, tool, attempts } = effect;
    const move = nextMove(transition, effect);
    // Replies leave in the order written.
    const isBehindReply = tool === REPLY_TOOL && attempts === 0 && effect !== nextReply;
    if (!move || isBehindReply) return [];
    if (move.kind === 'give_up') return [{ at: move.at }];
    return [
      {
        at: move.at,
        task: { kind: move.kind, id, tool, timeoutMs: timeoutOf(senderOf(transition, effect)) },
      },
    ];
  });
}
