import { expect, test } from '@jest/globals';
import { covers } from '../../src/core/journal/signers.ts';
import { ask } from '../../src/index.ts';

const twoLeads = { needs: [{ role: 'lead', count: 2 }], escalated: false };
const escalated = { ...twoLeads, escalated: true, escalation: { at: 0, from: 'lead', to: 'manager' } };

test.each([
  ['no rule asks', undefined, [], true],
  ['a rule asks, and nobody was asked', undefined, [ask()], false],
  ['fewer of the same role are asked', twoLeads, [ask({ role: 'lead' })], true],
  ['more are asked', twoLeads, [ask({ role: 'lead', signatures: 3 })], false],
  ['another role is asked as well', twoLeads, [ask({ role: 'lead' }), ask()], false],
  [
    'the rule offers the escalation',
    escalated,
    [ask({ role: 'lead', escalate: { after: '1h', to: 'manager' } })],
    true,
  ],
  ['only the database says that it was escalated', escalated, [ask({ role: 'lead' })], false],
])('when %s', (_case, terms, asks, isCovered) => {
  expect(covers(terms, asks, 'support')).toBe(isCovered);
});
