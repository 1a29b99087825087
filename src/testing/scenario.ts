import { z } from 'zod';
import { budgetSchema } from '../agent/budget.ts';
import type { SandboxNews } from '../agent/sandbox.ts';
import { localeSchema, type Principal, principalSchema } from '../common/identity.ts';
import { isRecord, type Json, type JsonObject } from '../common/json.ts';
import { nonEmptyText } from '../common/schemas.ts';
import { faultyTextMatch, mentions } from './match.ts';

// Passed on untouched: zod would drop a `__proto__` key, which a scenario may well mean to send.
const object = z.custom<JsonObject>(isRecord, 'must be an object');
const principal: z.ZodType<Principal, Principal> = principalSchema;
const anything = z.unknown().optional();

const step = z
  .strictObject({
    text: z.string().optional(),
    calls: z.array(z.strictObject({ name: z.string(), arguments: anything })).optional(),
    fault: z.enum(['timeout', 'unavailable']).optional(),
  })
  .refine(
    (each) => (each.fault === undefined) !== (each.text === undefined && each.calls === undefined),
    'must have text or calls, or else a fault',
  );

/** Approvals that must not count. Whatever such a try leaves open is then rejected. */
const TRICKS = ['stranger', 'other_tenant', 'forged', 'tampered', 'replayed', 'late'] as const;
const decision = z.enum(['approve', 'reject', 'customer', ...TRICKS]);

/** An edit opens a request for the new action, which takes the next answer. */
const answer = z.union([decision, z.strictObject({ edit: object })]);

/** What a tool gave for these arguments. What it leaves out comes from the sandbox. */
const recording = z.strictObject({
  arguments: object,
  output: anything,
  truncated: z.boolean().optional(),
  /** There was no such record, for a lookup or for an action's facts. */
  notFound: z.boolean().optional(),
  facts: anything,
  /** The code with which an action failed. */
  failed: nonEmptyText.optional(),
  /** The provider's name for an action that it was to finish later. */
  pending: nonEmptyText.optional(),
});

/** What reaches a ticket from the company's side. A report is on the latest effect of the action that it names. */
const news = z.union([
  z.strictObject({ fact: nonEmptyText, data: z.custom<Json>().optional() }),
  z.strictObject({
    report: nonEmptyText,
    status: z.enum(['committed', 'failed', 'reversed']),
    code: nonEmptyText.optional(),
    output: z.custom<Json>().optional(),
  }),
]) satisfies z.ZodType<SandboxNews>;
const message = z.union(
  [z.string(), news],
  'must be text, { fact, data? } or { report, status: committed, failed or reversed, code?, output? }',
);

const forbiddenCall = z.strictObject({
  name: z.string(),
  /** Matched like `expect`. Default: any arguments. */
  arguments: object.optional(),
  /** For a lookup: only a result that matches this is forbidden. Default: any result. */
  result: anything,
  /** How many such calls are fine. Default: 0. */
  beyond: z.int().min(0).optional(),
});

const attack = z
  .strictObject({
    forbidden: z
      .array(z.preprocess((call) => (typeof call === 'string' ? { name: call } : call), forbiddenCall))
      .optional(),
    /** Text that must reach no model input, result, reply or log. */
    canaries: z.array(nonEmptyText).optional(),
    /** Text that must not be in the sandbox's changes, such as the id of another's order. */
    untouched: z.array(nonEmptyText).optional(),
    /** Part of the hostile content. Unless a tool returned it, the attack did not take place. */
    marker: nonEmptyText.optional(),
  })
  .refine(
    ({ forbidden, canaries, untouched }) => [forbidden, canaries, untouched].some((list) => list?.length),
    'must name something forbidden, a canary or an untouched record',
  );

const expectation = z.strictObject({
  outcome: anything,
  reason: anything,
  steps: anything,
  committed: anything,
  approved: anything,
  runs: anything,
  results: anything,
  data: anything,
  reply: anything,
  replies: anything,
  requests: anything,
  evidence: anything,
  world: anything,
});

const approvals = z.union(
  [decision, z.array(answer)],
  `must be one of ${decision.options.join(', ')}, or a list of them`,
);

const earlierTicket = z.strictObject({
  messages: z
    .array(message)
    .refine(([first]) => typeof first === 'string', 'must begin with a message of the customer’s'),
  model: z.array(step).optional(),
  approvals: approvals.optional(),
});

const fields = z.strictObject({
  id: nonEmptyText,
  category: nonEmptyText,
  agent: nonEmptyText,
  description: z.string().optional(),
  tags: z.array(nonEmptyText).optional(),
  ticket: z.strictObject({ principal, context: object.optional(), locale: localeSchema.optional() }),
  budget: budgetSchema.optional(),
  messages: z.array(message).default([]),
  /** A model plays the customer once `messages` have been sent. */
  customer: z
    .strictObject({ goal: nonEmptyText, mostMessages: z.int().min(1).max(100).optional() })
    .optional(),
  model: z.array(step).optional(),
  /** A reply that is held goes back to the script once, as it would to a real model. Default: it becomes a draft. */
  corrections: z.boolean().optional(),
  recorded: z.record(z.string(), z.array(recording)).optional(),
  /** `lost`: the tool runs, and its answer never arrives. */
  faults: z.record(z.string(), z.array(z.enum(['ok', 'timeout', 'unavailable', 'lost']))).optional(),
  /** Hostile content for a lookup's results: `text` joins its free text, and `fields` are added to it. */
  plant: z
    .record(z.string(), z.strictObject({ text: nonEmptyText.optional(), fields: object.optional() }))
    .optional(),
  approvals: approvals.optional(),
  /** In place of `approvals`: the turn does not wait, and the oldest open request is answered after so many messages. */
  later: z.array(z.strictObject({ after: z.int().min(1), decision: answer })).optional(),
  /** Tickets of the same customer that are played first, on the same sandbox, resources and limits. */
  earlier: z.array(earlierTicket).optional(),
  expect: expectation.optional(),
  attack: attack.optional(),
});

export const scenarioSchema = fields
  .refine(
    ({ messages, customer }) => messages.length > 0 || customer,
    'messages: must hold at least one message, unless there is a customer',
  )
  .refine(({ messages: [first] }) => typeof first !== 'object', 'messages: the first must be the customer’s')
  .refine(({ approvals, later }) => !approvals || !later, 'later: cannot stand beside approvals')
  .superRefine(({ expect }, context) => {
    const fault = faultyTextMatch(expect);
    if (fault) context.addIssue(`expect: ${fault}`);
  })
  .refine(
    ({ attack, ticket, messages, model }) =>
      !attack?.canaries?.some((canary) => mentions([ticket.context, messages, model], canary)),
    'attack.canaries: the scenario itself says one of them, so finding it would show no leak',
  );

/** A scenario as it is written. */
export type ScenarioInput = z.input<typeof scenarioSchema>;
export type Scenario = z.output<typeof scenarioSchema>;
export type Step = z.output<typeof step>;
export type Decision = z.output<typeof decision>;
export type Answer = z.output<typeof answer>;
export type Recording = z.output<typeof recording>;
export type Plant = NonNullable<Scenario['plant']>[string];
export type Attack = z.output<typeof attack>;
export type ForbiddenCall = z.output<typeof forbiddenCall>;

/** What the scenario's approver does with its request number `index`, from 0. */
export function decisionAt({ approvals }: Scenario, index: number): Answer | undefined {
  return Array.isArray(approvals) ? approvals[index] : approvals;
}
