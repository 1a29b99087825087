import { STEPS } from '../../src/activities/index.ts';
import { takeInputs } from '../../src/activities/take-inputs.ts';
import type { Signalled } from '../../src/workflows/protocol.ts';
import { Runtime } from '../../src/worker/runtime.ts';
import type { Agent } from '../../src/agent/agent.ts';
import { resolveAgent } from '../../src/worker/resolve-agent.ts';
import { Link } from '../../src/client/link.ts';
import { type Approver, CUSTOMER, type Principal, ticketKey } from '../../src/common/identity.ts';
import { defaultLogger } from '../../src/common/logger.ts';
import { scriptedModel } from '../../src/testing/model.ts';
import type { Step } from '../../src/testing/scenario.ts';
import { newWitness } from '../../src/testing/witness.ts';
import { generateKeys } from '../../src/core/gateway/keys.ts';
import type { RequestState, TicketState } from '../../src/core/journal/state.ts';
import { resolveSettings } from '../../src/settings.ts';
import { openStore } from '../../src/store/store.ts';

export interface Conversation {
  id: string;
  agent: Agent;
  principal: Principal;
  messages: readonly string[];
  script: readonly Step[];
  /** What is signed for every request, by someone entitled. */
  verdict: 'approve' | 'reject';
}

const { signingKey, trustedKey } = generateKeys();
const settings = resolveSettings({ signingKey, trustedKeys: [trustedKey] }, {});
const logger = defaultLogger('error');

/**
 * Plays a scripted ticket through the real activities, gateway and journal. A plain loop stands in for
 * Temporal, which decides nothing about a reply or a verdict and would take most of the time.
 */
export async function playInProcess(conversation: Conversation): Promise<TicketState> {
  const { id, principal, messages, script, verdict } = conversation;
  const resolved = resolveAgent('bench', {
    ...conversation.agent,
    model: scriptedModel(script, newWitness()),
    hold: '1d',
  });
  const agent = { ...resolved, holdsForCustomer: true, correctsItself: false };
  const store = await openStore({ databaseUrl: ':memory:' });
  const link = new Link(settings, store);
  const key = ticketKey({ tenant: principal.tenant, id: 'bench' });
  const runtime = new Runtime({
    agentFor: () => agent,
    store,
    logger,
    trustedKeys: settings.trustedKeys,
    signalWake: async () => undefined,
  });
  const decided = new Set<string>();

  async function settle(input: Signalled): Promise<void> {
    let plan = await takeInputs(runtime, key, [input]);
    for (let [task] = plan.tasks; task; [task] = plan.tasks) {
      plan = await STEPS[task.kind]({ runtime, key, ...task, signal: runtime.halted });
    }
    if (plan.progress.waitsFor !== 'approval') return;

    const { requests, actions } = await store.journal.load(key);
    const request = [...requests.values()].find(({ status }) => status === 'open');
    if (!request || decided.has(request.id)) throw new Error(`${id} is stuck`);
    decided.add(request.id);
    const { id: subject, summaryHash, expiresAt, actionId } = request;
    const command = { verb: verdict, subject, digest: actions.get(actionId)?.digest, summaryHash, expiresAt };
    return settle(await link.sign(key, command, {}, { approver: entitledTo(request, principal) }));
  }

  try {
    for (const [position, text] of messages.entries()) {
      await settle({
        kind: 'message',
        principal,
        message: { id: `m-${position}`, text },
        opening: { agent: 'bench' },
      });
    }
    const state = await store.journal.load(key);
    const steps = state.turns.reduce((sum, { spent }) => sum + spent.steps, 0);
    if (steps !== script.length)
      throw new Error(`${id} took ${steps} steps, and its script has ${script.length}`);
    return state;
  } finally {
    await store.close();
  }
}

function entitledTo({ needs }: RequestState, { tenant, id }: Principal): Approver {
  const roles = needs.map(({ role }) => role);
  return roles.includes(CUSTOMER)
    ? { kind: 'customer', tenant, id }
    : { kind: 'staff', tenant, id: 'approver', roles };
}
