import { property } from '../common/errors.ts';
import { type InputReads, noteAttempt, receiveInput, refuseInput } from '../core/engine/inputs/receive.ts';
import type { Transition } from '../core/engine/transition.ts';
import { refreshTicketRow } from '../store/projections.ts';
import { readResourceState } from '../store/resources.ts';
import { failureFor } from '../worker/activity-failure.ts';
import { leaveIfLacking } from '../worker/deploys.ts';
import { callFacts } from '../worker/facts.ts';
import type { Runtime } from '../worker/runtime.ts';
import { fetchInput, spentBlobs } from '../worker/stored-inputs.ts';
import type { Plan, Signalled } from '../workflows/protocol.ts';

/** Less than a workflow task's timeout, so no worker can have died of a signal that is this fresh. */
const FRESH_FOR_MS = 4_000;

/**
 * Journals a batch of signals, each with its answer. A message starts a turn, and a decision signs or ends its
 * request. With no signal, it lets time pass.
 */
export async function takeInputs(
  runtime: Runtime,
  key: string,
  signals: readonly Signalled[],
  { followsLoss = false } = {},
): Promise<Plan> {
  const { db, blobs } = runtime.options.store;
  const inputs = await Promise.all(signals.map((signal) => fetchInput(blobs, key, signal)));
  const agents = inputs.flatMap((input) => property(property(input, 'opening'), 'agent') ?? []);
  await leaveIfLacking(
    runtime.options,
    key,
    agents.filter((agent) => typeof agent === 'string').map((agent) => ({ agent, tool: '' })),
  );

  // One of them may be what brought the last worker down, so now each goes alone and is counted first.
  for (const input of followsLoss ? inputs : []) {
    await runtime.change(key, (transition) => noteAttempt(transition, input));
    await journal(runtime, key, [input]);
  }
  const { plan, transition } = await journal(runtime, key, followsLoss ? [] : inputs);

  await blobs.delete(key, spentBlobs(transition.state, [...signals, ...inputs]));
  const isWokenForNothing =
    signals.some(({ kind }) => kind === 'wake') && transition.events.length === 0 && plan.tasks.length === 0;
  if (isWokenForNothing && transition.state.opened) await db.atomically([refreshTicketRow(transition)]);
  return plan;
}

/** The local activity. It leaves to the regular one what is old or may be slow, and any failure to report. */
export async function takeInputsAtOnce(
  runtime: Runtime,
  key: string,
  signals: readonly Signalled[],
  sentAt: readonly number[],
): Promise<Plan | null> {
  if (sentAt.some((time) => Math.abs(Date.now() - time) >= FRESH_FOR_MS)) return null;
  // Arguments from a person are judged on facts, which come from outside.
  const mayBeSlow = signals.some(({ stored, detail }) => stored ?? property(detail, 'input'));
  return mayBeSlow ? null : takeInputs(runtime, key, signals).catch(() => null);
}

async function journal(
  runtime: Runtime,
  key: string,
  inputs: readonly unknown[],
): Promise<{ plan: Plan; transition: Transition }> {
  const job = { runtime, key, kind: 'check', id: 'command', signal: runtime.halted } as const;
  const reads: InputReads = {
    verify: (token) => runtime.verify(token),
    resourceState: (proposal) => readResourceState(runtime.options.store.db, proposal),
    facts: async (state, name, tool, input) => (await callFacts(job, { state, name, tool, input })).result,
  };
  const receiveAll = async (transition: Transition) => {
    for (const input of inputs) await receiveInput(transition, input, reads);
  };
  try {
    // A signed command is checked against what is stored, so that a change to the database does not go unnoticed.
    return await runtime.change(key, receiveAll, {
      reload: inputs.some((input) => property(input, 'token')),
    });
  } catch (error) {
    if (failureFor(error).type !== 'engine_error' || inputs.length === 0) throw error;
    if (inputs.length > 1) {
      for (const input of inputs) await journal(runtime, key, [input]);
      return journal(runtime, key, []);
    }
    runtime.reportBug(error, key, 'an input');
    return runtime.change(key, (transition) => refuseInput(transition, inputs[0]));
  }
}
