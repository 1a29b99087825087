import { z } from 'zod';
import type { Pause, PauseChange, PauseTarget } from '../../../client/api.ts';
import { idSchema } from '../../../common/identity.ts';
import { shape, text, ticketRef, time } from '../../../common/shapes.ts';
import { ADMIN, requireTenant, serves, type SignedIn, tenantsFor } from '../access/callers.ts';
import { agentInfo, counts, listing, note, overview, tenantFilter } from '../contract.ts';
import { countQueues } from '../counts.ts';
import { Refusal } from '../problem.ts';
import { read, stream, write } from '../route.ts';
import type { Services } from '../services.ts';

const pauseTarget = {
  agent: idSchema.optional().describe('Default: every agent'),
  tool: idSchema
    .optional()
    .describe('Default: the whole agent, which then makes no model call and starts no action'),
  tenant: idSchema.optional().describe('Default: every tenant'),
  reason: note,
};
const pause: z.ZodType<Pause> = shape('Pause', { ...pauseTarget, by: text, since: time });
const pauseChange: z.ZodType<PauseChange> = shape('PauseChange', {
  ...pauseTarget,
  change: z.enum(['set', 'lifted']),
  by: text.optional(),
  at: time,
});

const concerning = <Each extends PauseTarget>(caller: SignedIn, pauses: Each[]) => ({
  items: pauses.filter(({ tenant }) => tenant === undefined || serves(caller, tenant)),
});

function requirePauser(caller: SignedIn, { tenant }: PauseTarget): void {
  if (!caller.roles.includes(ADMIN)) throw new Refusal('forbidden', `Pausing takes the role ${ADMIN}.`);
  if (tenant !== undefined) requireTenant(caller, tenant);
  else if (caller.tenants !== 'all') throw new Refusal('forbidden', 'Name one of your tenants.');
}

/** A pause on a misspelt name would stop nothing, and look as if it did. */
function requireKnown({ agent, tool }: PauseTarget, { agents }: Services): void {
  if (!agents || agent === undefined) return;
  const tools = agents.get(agent)?.tools;
  if (!tools) throw new Refusal('invalid_input', `There is no agent named ${agent}.`);
  if (tool !== undefined && !tools.some(({ name }) => name === tool))
    throw new Refusal('invalid_input', `Agent ${agent} has no tool named ${tool}.`);
}

export const operationRoutes = [
  stream(
    'GET /v1/live',
    {
      name: 'followChanges',
      summary: 'Hints to read again. An empty list means that anything may have changed.',
      audience: 'staff',
      event: 'change',
      response: z.object({ tickets: z.array(ticketRef) }),
    },
    async ({ caller }, { changes }) =>
      async function* (signal) {
        for await (const tickets of changes.follow(({ tenant }) => serves(caller, tenant), signal))
          yield [{ data: { tickets } }];
      },
  ),
  read(
    'GET /v1/counts',
    {
      name: 'getCounts',
      summary: 'The sizes of the queues',
      audience: 'staff',
      query: z.strictObject({
        ...tenantFilter,
        mine: z.stringbool().optional().describe('Count only the approvals that the caller can still sign'),
      }),
      response: counts,
    },
    ({ caller, query }, { store }) =>
      countQueues(store.db, tenantsFor(caller, query.tenant), query.mine ? caller : undefined),
  ),
  read(
    'GET /v1/overview',
    {
      name: 'getOverview',
      summary: 'How tickets ended, with ratings, waits, handovers, denials and tokens',
      audience: 'staff',
      query: z.strictObject({
        ...tenantFilter,
        period: z.enum(['24h', '7d', '30d']).optional(),
        agent: idSchema.optional(),
        version: idSchema.optional().describe('Of the agent when it opened the ticket'),
      }),
      response: overview,
    },
    ({ caller, query: { period = '24h', tenant, agent, version } }, { overviews }) =>
      overviews.of(period, { tenants: tenantsFor(caller, tenant), agent, version }),
  ),
  read(
    'GET /v1/agents',
    {
      name: 'listAgents',
      summary: 'Agents and their tools',
      audience: 'staff',
      response: listing(agentInfo),
    },
    async (_call, { agents }) => ({ items: [...(agents?.values() ?? [])] }),
  ),
  read(
    'GET /v1/pauses',
    { name: 'listPauses', summary: 'Pauses in force', audience: 'staff', response: listing(pause) },
    async ({ caller }, { client }) => concerning(caller, await client.pauses.list()),
  ),
  read(
    'GET /v1/pauses/history',
    {
      name: 'listPauseChanges',
      summary: 'Pauses set and lifted, newest first',
      audience: 'staff',
      response: listing(pauseChange),
    },
    async ({ caller }, { client }) => concerning(caller, await client.pauses.history()),
  ),
  write(
    'POST /v1/pauses',
    {
      name: 'pause',
      summary: 'Halt every agent or one, or make a tool ask a person',
      audience: 'staff',
      body: z.strictObject(pauseTarget),
    },
    async ({ caller, body }, services) => {
      requirePauser(caller, body);
      requireKnown(body, services);
      const { warnings } = await services.client.pauses.set({ ...body, by: caller.id });
      return { result: 'accepted', warnings: warnings.length > 0 ? warnings : undefined };
    },
  ),
  write(
    'POST /v1/pauses/lift',
    { name: 'liftPause', summary: 'End a pause', audience: 'staff', body: z.strictObject(pauseTarget) },
    async ({ caller, body }, { client }) => {
      requirePauser(caller, body);
      return {
        result: 'accepted',
        reason: (await client.pauses.lift({ ...body, by: caller.id })) ? undefined : 'not_paused',
      };
    },
  ),
];
