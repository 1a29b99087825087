import { z } from 'zod';
import { callbackSchema, nonEmptyText } from '../common/schemas.ts';
import { type Duration, toMs } from '../common/duration.ts';
import { CountersignError, messageOf, property } from '../common/errors.ts';
import { CUSTOMER, idSchema, localeSchema } from '../common/identity.ts';
import { validate } from '../common/validate.ts';
import { NOTICE_KINDS } from '../common/vocabulary.ts';
import { DEFAULT_RESOLVE_AFTER } from './agent.ts';
import { budgetSchema, durationSchema, positiveDurationSchema } from './budget.ts';
import { fieldsOf, jsonSchemaOf, unstorableIn } from './json-schema.ts';
import { BUILT_IN } from './offer.ts';
import { pricesSchema } from './prices.ts';
import { RECEIPT_KINDS } from './receipts.ts';

const PORTABLE_NAME = /^[A-Za-z_][A-Za-z0-9_-]{0,63}$/;

const schema = z.custom<z.ZodType>(
  (value) => property(value, '_zod') !== undefined,
  'must be a zod 4 schema',
);

const askOptions = z
  .strictObject({
    role: idSchema.optional(),
    signatures: z.int().min(1).optional(),
    expires: positiveDurationSchema.optional(),
    remindAfter: positiveDurationSchema.optional(),
    escalate: z.strictObject({ after: positiveDurationSchema, to: idSchema }).optional(),
    rule: idSchema.optional(),
  })
  .refine(({ role, signatures = 1 }) => role !== CUSTOMER || signatures === 1, 'a customer signs once');

const verdicts = {
  allow: z.object({ kind: z.literal('allow') }),
  deny: z.object({ kind: z.literal('deny'), code: idSchema, hint: z.string().optional() }),
  ask: askOptions.safeExtend({ kind: z.literal('ask'), also: z.array(askOptions).optional() }),
};

export const verdictSchema = z.discriminatedUnion('kind', [verdicts.allow, verdicts.deny, verdicts.ask], {
  error:
    "must be one allow(), deny(…) or ask(…); to ask several roles, write ask({ role: 'a' }, { role: 'b' })",
});

const recovery = z
  .object(
    {
      kind: z.enum(['idempotent', 'reconcile', 'manual']),
      resend: z
        .strictObject({ keyLifetime: positiveDurationSchema, attempts: z.int().min(1).optional() })
        .optional(),
      find: callbackSchema.optional(),
      landsWithin: durationSchema.optional(),
    },
    'must be idempotent(…), reconcile(…) or manual()',
  )
  .refine((value) => value.kind !== 'idempotent' || value.resend, 'needs a keyLifetime')
  .refine(
    (value) => value.kind !== 'reconcile' || (value.find && value.landsWithin !== undefined),
    'needs a find function and landsWithin',
  );

const limit = z.strictObject({
  name: idSchema,
  per: z.union(
    [z.enum(['customer', 'tenant']), callbackSchema],
    "must be 'customer', 'tenant' or a function",
  ),
  window: positiveDurationSchema,
  max: z.int().min(0),
  amount: callbackSchema.optional(),
  exceeded: z.discriminatedUnion('kind', [verdicts.deny, verdicts.ask]).optional(),
});

const toolBase = {
  description: nonEmptyText,
  scope: idSchema,
  input: schema,
  output: schema,
  bind: z.record(z.string(), nonEmptyText).optional(),
  trusted: z.array(nonEmptyText).optional(),
  timeout: positiveDurationSchema.optional(),
  credential: nonEmptyText.optional(),
  policy: callbackSchema.optional(),
  run: callbackSchema,
};

const tool = z.discriminatedUnion(
  'kind',
  [
    z.strictObject({
      ...toolBase,
      kind: z.literal('lookup'),
      evidence: z
        .strictObject({ source: nonEmptyText, snapshot: nonEmptyText, synthetic: z.boolean() })
        .partial()
        .optional(),
    }),
    z.strictObject({
      ...toolBase,
      kind: z.literal('action'),
      facts: callbackSchema.optional(),
      summary: callbackSchema,
      money: callbackSchema.optional(),
      resource: callbackSchema.optional(),
      resourceWindow: durationSchema.optional(),
      providerId: callbackSchema.optional(),
      records: callbackSchema.optional(),
      limits: z.array(limit).optional(),
      destinations: z.array(nonEmptyText).optional(),
      highImpact: z.boolean().optional(),
      reversible: z.boolean().optional(),
      recovery,
    }),
  ],
  'must be made by lookup() or action()',
);

const isModel = (value: unknown) =>
  ['respond', 'doGenerate'].some((method) => typeof property(value, method) === 'function');

const model = z.custom(isModel, 'must be an AI SDK language model, or have a respond function');

const agent = z.strictObject({
  version: idSchema,
  instructions: z.union([nonEmptyText, callbackSchema], 'must be text, or a function that gives it'),
  tools: z.record(z.string(), z.unknown()),
  model: model.optional(),
  reader: model.optional(),
  modelTimeout: positiveDurationSchema.optional(),
  context: schema.optional(),
  budget: budgetSchema.optional(),
  strict: z.boolean().optional(),
  stopOnRepeat: z.boolean().optional(),
  staffRole: idSchema.refine((role) => role !== CUSTOMER, 'must be a role of staff').optional(),
  hold: durationSchema.optional(),
  finish: callbackSchema.optional(),
  receipts: z.partialRecord(z.enum(RECEIPT_KINDS), callbackSchema).optional(),
  notices: z.partialRecord(z.enum(NOTICE_KINDS), callbackSchema).optional(),
  locale: localeSchema.optional(),
  delayAfter: durationSchema.optional(),
  remindAfter: positiveDurationSchema.optional(),
  nudgeAfter: positiveDurationSchema.optional(),
  resolveAfter: durationSchema.optional(),
  channel: z.object({ recovery, timeout: positiveDurationSchema.optional(), run: callbackSchema }).optional(),
  unknowns: z.array(nonEmptyText).optional(),
  shadow: z.boolean().optional(),
  sandbox: callbackSchema.optional(),
});

const config = z.strictObject({
  agents: z.record(idSchema, z.unknown()).refine((all) => Object.keys(all).length > 0, 'name at least one'),
  idleAfter: durationSchema.optional(),
  continueAfter: z.int().min(1).max(2000).optional(),
  prices: pricesSchema.optional(),
  scenarios: z.array(nonEmptyText).optional(),
  categories: z
    .array(
      z.union([
        nonEmptyText,
        z.strictObject({ name: nonEmptyText, threshold: z.number().gt(0).max(1).optional() }),
      ]),
    )
    .optional(),
});

export function checkConfig(definition: unknown): void {
  const { agents, idleAfter } = validate(config, definition, 'Config', 'invalid_definition');
  for (const [name, each] of Object.entries(agents)) checkAgent(name, each, idleAfter);
}

export function checkAgent(
  name: string,
  definition: unknown,
  idleAfter: Duration = DEFAULT_RESOLVE_AFTER,
): void {
  const {
    tools,
    context,
    nudgeAfter,
    resolveAfter = idleAfter,
  } = validate(agent, definition, `Agent "${name}"`, 'invalid_definition');
  if (nudgeAfter !== undefined && toMs(nudgeAfter) >= toMs(resolveAfter))
    throw new CountersignError(
      'invalid_definition',
      `Agent "${name}": nudgeAfter: must be shorter than resolveAfter, which is ${resolveAfter}`,
    );
  for (const [toolName, each] of Object.entries(tools)) {
    const subject = `Agent "${name}", tool "${toolName}"`;
    const problem =
      nameProblem(toolName) ?? schemaProblem(validate(tool, each, subject, 'invalid_definition'), context);
    if (problem) throw new CountersignError('invalid_definition', `${subject}: ${problem}`);
  }
}

function nameProblem(name: string): string | undefined {
  if (Object.hasOwn(BUILT_IN, name)) return 'name: belongs to a built-in tool';
  if (!PORTABLE_NAME.test(name))
    return `name: must match ${PORTABLE_NAME.source}, which all providers accept`;
  return undefined;
}

function schemaProblem(definition: z.infer<typeof tool>, context?: z.ZodType): string | undefined {
  let input;
  try {
    // This throws on a transform, whose result is not what was proposed.
    z.toJSONSchema(definition.input);
    input = jsonSchemaOf(definition.input);
  } catch (error) {
    return `input: must be plain JSON, to be signed and stored (${messageOf(error)})`;
  }
  if (input.type !== 'object') return 'input: must be an object schema';

  const unstorable = unstorableIn(definition.output);
  if (unstorable)
    return `output: a ${unstorable} cannot be stored as JSON: give a string, a number, an array or an object`;

  const isMissing = (name: string) => !fieldsOf(definition.input).includes(name);
  const destination = definition.kind === 'action' ? definition.destinations?.find(isMissing) : undefined;
  if (destination) return `destinations: "${destination}" is not an argument`;

  for (const [argument, field] of Object.entries(definition.bind ?? {})) {
    if (isMissing(argument)) return `bind: "${argument}" is not an argument`;
    if (!context || !fieldsOf(context).includes(field))
      return `bind: "${field}" is not in the agent's context schema`;
  }
  return undefined;
}
