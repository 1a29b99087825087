import { property } from '../common/errors.ts';
import { type Reception, receiveInput, refuseInput } from '../core/engine/inputs/receive.ts';
import type { Transition } from '../core/engine/transition.ts';
import { toolContext } from '../core/gateway/judge.ts';
import { isStoreError } from '../store/database.ts';
import { readResourceState } from '../store/resources.ts';
import type { Plan } from '../workflows/protocol.ts';
import { loadFacts } from './check.ts';
import type { Runtime } from '../worker/runtime.ts';

/** Journals a batch of inputs with their answers. With none, it lets time pass. */
export async function receive(runtime: Runtime, key: string, inputs: readonly unknown[]): Promise<Plan> {
  const reception: Reception = {
    verify: (token) => runtime.verify(token),
    standing: (proposal) => readResourceState(runtime.options.store.db, proposal),
    facts: (state, name, tool, input) =>
      loadFacts(
        { runtime, key, kind: 'check', id: 'edit', signal: runtime.halted },
        { name, tool, input, context: toolContext(state) },
      ),
  };
  // A decision is checked against what is stored, so that a change to the database does not go unnoticed.
  const reload = inputs.some((input) => property(input, 'kind') === 'order');
  try {
    const work = async (transition: Transition) => {
      for (const input of inputs) await receiveInput(transition, input, reception);
    };
    return (await runtime.change(key, work, { reload })).plan;
  } catch (error) {
    if (isStoreError(error) || inputs.length === 0) throw error;
    if (inputs.length > 1) {
      for (const input of inputs) await receive(runtime, key, [input]);
      return receive(runtime, key, []);
    }
    runtime.reportBug(error, key, 'an input');
    return (await runtime.change(key, (transition) => refuseInput(transition, inputs[0]))).plan;
  }
}
