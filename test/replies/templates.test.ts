import { expect, test } from '@jest/globals';
import { z } from 'zod';
import { template, templates } from '../../src/core/replies/templates.ts';
import { found, records } from './records.ts';

const finish = templates({
  shipped: template({
    description: 'The order has shipped',
    evidence: {
      order: { tool: 'getOrder', shape: z.object({ id: z.string(), status: z.literal('shipped') }) },
    },
    text: ({ order }) => `Order ${order.id} has shipped.`,
  }),
  sorry: { description: 'Nothing else fits', text: () => 'We are looking into it.', draft: true },
});

const evidence = [
  found({ id: 'A-1', status: 'shipped', totalCents: 500 }, 'E1', 'getOrder', { id: 'A-1' }),
  found({ id: 'A-2', status: 'processing' }, 'E2', 'getOrder', { id: 'A-2' }),
  found({ id: 'A-3', status: 'shipped' }, 'E3', 'readMail'),
  found({ id: 'A-4', status: 'shipped' }, 'E4', 'getOrder', { id: 'A-4' }),
  found({ id: 'A-4', status: 'lost' }, 'E5', 'getOrder', { id: 'A-4' }),
];
const pick = (name: string, order?: string) => JSON.stringify({ template: name, evidence: { order } });
const end = (text: string) => finish(text, records({ evidence }));

test('fills a template from the evidence that the model points at, and from its declared fields alone', () => {
  expect(end(pick('shipped', 'E1'))).toEqual({
    outcome: 'replied',
    text: 'Order A-1 has shipped.',
    data: { template: 'shipped', values: { order: { id: 'A-1', status: 'shipped' } } },
  });
});

test('reads a choice in a code fence, and one without evidence', () => {
  expect(end('```json\n{"template":"sorry"}\n```')).toMatchObject({
    outcome: 'draft',
    text: 'We are looking into it.',
  });
});

test.each([
  ['prose', 'I have refunded you.', 'invalid_template_choice'],
  ['prose around a choice', `Sure! ${pick('shipped', 'E1')}`, 'invalid_template_choice'],
  ['values of its own', '{"template":"sorry","text":"I have refunded you."}', 'invalid_template_choice'],
  ['an unknown template', pick('constructor'), 'unknown_template'],
  ['no evidence', pick('shipped'), 'missing_evidence'],
  ['invented evidence', pick('shipped', 'E9'), 'missing_evidence'],
  ['a record that says otherwise', pick('shipped', 'E2'), 'wrong_evidence'],
  ['another tool’s result', pick('shipped', 'E3'), 'wrong_evidence'],
  ['a result that a later one contradicts', pick('shipped', 'E4'), 'stale_evidence'],
])('%s is unresolved, and carries none of the model’s words', (_case, text, reason) => {
  expect(end(text)).toEqual({ outcome: 'unresolved', reason });
});

test('tells the model its choices', () => {
  expect(finish.instructions).toContain(
    '- The order has shipped: {"template":"shipped","evidence":{"order":"<ref of a getOrder result>"}}',
  );
});

test('a bad definition names the template and the field', () => {
  expect(() => templates({})).toThrow('at least one template');
  expect(() => templates({ hello: { description: 'Hi', text: 'Hi' as never } })).toThrow(
    'Template "hello": text',
  );
  expect(() =>
    templates({ hello: { description: 'Hi', text: () => '', evidence: { order: 'getOrder' as never } } }),
  ).toThrow('Template "hello": evidence.order');
});
