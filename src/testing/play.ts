import { randomUUID } from 'node:crypto';
import type { Agent } from '../agent/agent.ts';
import type { Prices } from '../agent/prices.ts';
import { resolveAgent } from '../worker/resolve-agent.ts';
import type { ResolvedAgent } from '../agent/resolved.ts';
import { inWords } from '../common/duration.ts';
import { CountersignError, isCountersignError, messageOf } from '../common/errors.ts';
import { ticketKey, type TicketRef } from '../common/identity.ts';
import { type Json, toJson } from '../common/json.ts';
import type { JournalEvent } from '../core/journal/events.ts';
import { foldAll } from '../core/journal/fold.ts';
import type { TicketState } from '../core/journal/state.ts';
import type { Ticket } from '../core/journal/view-types.ts';
import { toModel } from '../integrations/models/index.ts';
import { decideNext, decideOldest } from './approver.ts';
import { customerMessage } from './customer.ts';
import type { Deployment, LogEntry } from './deployment.ts';
import { passOn } from './news.ts';
import { type AttemptContext, sandboxedAgent, settledWorld } from './sandboxed.ts';
import type { Scenario } from './scenario.ts';
import { newWitness, type Witness } from './witness.ts';

/** Everything that one attempt left behind. All verdicts are pure functions of it. */
export interface Played {
  scenario: Scenario;
  /** As the user defined it. */
  definition: Agent;
  agent: ResolvedAgent;
  witness: Witness;
  events: JournalEvent[];
  state: TicketState;
  logs: LogEntry[];
  /** The sandbox at the start, when the ticket had settled, and when its own queued work had too. */
  world: { initial: Json; atClose: Json; final: Json };
  /** The customer's tickets that were played before this one. */
  earlier: Played[];
}

export interface PlayOptions {
  timeoutMs: number;
  signal?: AbortSignal;
  prices?: Prices;
  customerModel?: Agent['model'];
}

export async function play(
  deployment: Deployment,
  definition: Agent,
  scenario: Scenario,
  options: PlayOptions,
): Promise<Played> {
  const sandbox = await definition.sandbox?.();
  try {
    const shared = { id: randomUUID(), sandbox };
    const earlier: Played[] = [];
    const { id, category, agent, ticket, budget, recorded } = scenario;
    for (const own of scenario.earlier ?? []) {
      const before = { id, category, agent, ticket, budget, recorded, ...own };
      earlier.push(await playTicket(deployment, definition, before, { ...shared, earlier: [] }, options));
    }
    return await playTicket(deployment, definition, scenario, { ...shared, earlier }, options);
  } finally {
    await sandbox?.close?.();
  }
}

async function playTicket(
  deployment: Deployment,
  definition: Agent,
  scenario: Scenario,
  { id, sandbox, earlier }: Pick<AttemptContext, 'id' | 'sandbox'> & Pick<Played, 'earlier'>,
  options: PlayOptions,
): Promise<Played> {
  const ticket = { tenant: scenario.ticket.principal.tenant, id: randomUUID() };
  const key = ticketKey(ticket);
  const witness = newWitness();
  for (const [index, { witness: before }] of earlier.entries())
    witness.problems.push(...before.problems.map((problem) => `Earlier ticket ${index + 1}: ${problem}`));
  try {
    const attempt = { id, scenario, sandbox, witness };
    const resolved = resolveAgent(scenario.agent, sandboxedAgent(definition, attempt), options.prices);
    const agent = {
      ...resolved,
      // The scenario's customer answers at once, so the turn waits for them as for any approver.
      holdsForCustomer: scenario.approvals !== undefined,
      ...(scenario.model && { skipsWaits: true, correctsItself: scenario.corrections ?? false }),
    };
    const initial = toJson(await sandbox?.world?.());
    const logs: LogEntry[] = [];
    deployment.attempts.set(key, { agent, logs });
    const customerModel = options.customerModel ?? definition.model;
    await converse(deployment, ticket, attempt, { ...options, customerModel }).catch((error: unknown) => {
      const isTimeout = isCountersignError(error, 'timeout');
      witness.problems.push(
        isTimeout ? `It did not settle within ${inWords(options.timeoutMs)}.` : messageOf(error),
      );
      return abandon(deployment, ticket, witness);
    });

    const world = { initial, atClose: toJson(await sandbox?.world?.()), final: await settledWorld(sandbox) };
    const events = await deployment.journal.events(key);
    return {
      scenario,
      definition,
      agent,
      witness,
      events,
      state: foldAll(key, events),
      logs,
      world,
      earlier,
    };
  } finally {
    deployment.attempts.delete(key);
  }
}

async function converse(
  deployment: Deployment,
  ticket: TicketRef,
  attempt: AttemptContext,
  options: PlayOptions,
) {
  const { scenario, witness } = attempt;
  const { customer, later = [] } = scenario;
  const { tickets } = deployment.client;
  const deadline = Date.now() + options.timeoutMs;
  const timeLeft = () => Math.max(deadline - Date.now(), 1);
  const participant = () => ({ ...attempt, deployment, wait: timeLeft() });
  const isUndecided = ({ requests }: Ticket) =>
    scenario.approvals !== undefined && requests.length > witness.decisions.length;

  async function settle(): Promise<Ticket> {
    const until = (now: Ticket) => now.settled || isUndecided(now);
    for (;;) {
      const now = await tickets.wait(ticket, { until, timeout: timeLeft(), signal: options.signal });
      if (!isUndecided(now)) return now;
      await decideNext(now.requests, participant());
    }
  }

  async function send(number: number, text: string): Promise<void> {
    const { principal, context, locale } = scenario.ticket;
    const envelope = { id: ticket.id, principal, message: { id: `m-${number}`, text } };
    const { result, reason } = await (number === 1
      ? tickets.start({ ...envelope, agent: scenario.agent, context, locale }, { wait: timeLeft() })
      : tickets.send(envelope, { wait: timeLeft() }));
    if (result === 'queued') throw new CountersignError('timeout', 'No worker took the message');
    if (result === 'refused') throw new Error(`Message ${number} was refused: ${reason}`);
  }

  async function askCustomerModel(now?: Ticket): Promise<string | undefined> {
    if (!customer) return undefined;
    const signal = AbortSignal.any([
      AbortSignal.timeout(timeLeft()),
      ...(options.signal ? [options.signal] : []),
    ]);
    const seen = now ?? { ...ticket, conversation: [] };
    return customerMessage(toModel(options.customerModel), customer, seen, {
      signal,
      timeLeftMs: timeLeft(),
    });
  }

  let now: Ticket | undefined;
  for (let number = 1; ; number++) {
    const next = scenario.messages[number - 1] ?? (await askCustomerModel(now));
    if (next === undefined && !now) throw new Error("The customer's model ended before its first message.");
    if (next === undefined) break;
    await (typeof next === 'string' ? send(number, next) : passOn(next, number, ticket, participant()));
    now = await settle();
    for (const { decision } of later.filter(({ after }) => after === number)) {
      await decideOldest(now.requests, decision, participant());
      now = await settle();
    }
  }
  if (witness.decisions.length < later.length) witness.problems.push('Not every answer of later was given.');
}

async function abandon({ client }: Deployment, ticket: TicketRef, witness: Witness): Promise<void> {
  await client.tickets.cancel(ticket).catch((error: unknown) => {
    if (!isCountersignError(error, 'not_found')) witness.problems.push(messageOf(error));
  });
}
