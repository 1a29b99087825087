import { Readable } from 'node:stream';
import { z } from 'zod';
import { idSchema } from '../../../common/identity.ts';
import { exponentOf, type Money } from '../../../common/money.ts';
import { shape, text } from '../../../common/shapes.ts';
import { EFFECT_STATUSES } from '../../../common/vocabulary.ts';
import { LEDGER_FORMATS, ledgerFile } from '../../../operations/ledger/file.ts';
import { autonomy } from '../../../operations/reports/autonomy.ts';
import { tenantsFor } from '../access/callers.ts';
import { listing, tenantFilter } from '../contract.ts';
import { raw, read } from '../route.ts';

const instant = z.iso.datetime({ offset: true }).optional();
const period = { since: instant.describe('From this time'), until: instant.describe('Before this time') };

const periodOf = ({ since, until }: { since?: string; until?: string }) => ({
  since: since === undefined ? undefined : Date.parse(since),
  until: until === undefined ? undefined : Date.parse(until),
});

const sums = z.array(z.object({ amount: z.int(), currency: text, decimals: z.int() }));
const withDecimals = (money: Money) => ({ ...money, decimals: exponentOf(money.currency) });
const count = z.int();

const ruleRecord = shape('RuleRecord', {
  agent: text,
  tool: text,
  rule: text,
  roles: z.array(text),
  asked: count,
  answers: z.object({
    approved: count,
    edited: count,
    rejected: count,
    expired: count,
    withdrawn: count,
    open: count,
  }),
  refused: z.object({ share: z.number(), atMost: z.number() }).optional(),
  waitMs: z.object({ median: z.number(), p90: z.number() }).optional(),
  money: z.object({ asked: sums, refused: sums }),
});

export const bookRoutes = [
  read(
    'GET /v1/autonomy',
    {
      name: 'getAutonomy',
      summary: 'How people answered each rule, in the tickets opened in a period',
      audience: 'staff',
      query: z.strictObject({ ...tenantFilter, ...period, agent: idSchema.optional() }),
      response: listing(ruleRecord),
    },
    async ({ caller, query }, { store }) => {
      const tenants = tenantsFor(caller, query.tenant);
      const rules = await autonomy(store.db, { ...periodOf(query), tenants, agent: query.agent });
      const items = rules.map(({ money, ...rule }) => ({
        ...rule,
        money: { asked: money.asked.map(withDecimals), refused: money.refused.map(withDecimals) },
      }));
      return { items };
    },
  ),
  raw(
    'GET /v1/ledger',
    {
      name: 'exportLedger',
      summary: 'The file that `countersign ledger export` writes',
      audience: 'staff',
      query: z.strictObject({
        ...tenantFilter,
        ...period,
        tool: idSchema.optional(),
        status: z.enum(EFFECT_STATUSES).optional(),
        format: z.enum(LEDGER_FORMATS).optional(),
      }),
      media: ['text/csv', 'application/json'],
    },
    async ({ caller, query, http }, { store }) => {
      const { tenant, tool, status, format = 'csv' } = query;
      const selected = { tools: tool ? [tool] : undefined, statuses: status && [status] };
      const filter = { ...periodOf(query), ...selected, tenants: tenantsFor(caller, tenant) };
      const [type, extension] = format === 'json' ? ['application/json', 'json'] : ['text/csv', 'csv'];
      const file = Readable.from(ledgerFile(store.db, filter, format), { objectMode: false });
      return http.body(Readable.toWeb(file) as ReadableStream, 200, {
        'Content-Type': `${type}; charset=utf-8`,
        'Content-Disposition': `attachment; filename="ledger.${extension}"`,
      });
    },
  ),
];
