import { expect, test } from '@jest/globals';
import type { Handover, TicketAction } from '../../src/core/journal/view-types.ts';
import { handoverNote } from '../../src/core/replies/handover.ts';
import { found } from './records.ts';

const action = (summary: string, status: TicketAction['status']): TicketAction => ({
  id: summary,
  tool: 'refund',
  digest: '',
  input: {},
  summary,
  status,
});

const handover: Handover = {
  ticket: { tenant: 'shop', id: 'T-1' },
  goal: 'Refund my orders',
  outcome: 'tool_denied',
  reason: 'missing_scope',
  evidence: [{ ...found({ status: 'shipped' }), snapshot: 'v1', synthetic: true, truncated: true }],
  done: [action('Refund $5 on A-1', 'committed')],
  unsettled: [action('Refund $6 on A-2', 'unknown')],
  voided: [action('Refund $70 on A-3', 'voided')],
  unknowns: ['Whether the parcel arrived'],
  at: '2027-01-01T00:00:00.000Z',
};

test('the note gives the goal, why it stopped, what was done and what is unknown', () => {
  expect(handoverNote(handover).split('\n')).toEqual([
    'Ticket T-1 of shop needs a person.',
    'The customer wrote: "Refund my orders"',
    'Why it stopped: The gateway refused a call (tool_denied: missing_scope).',
    'Done:',
    '- Refund $5 on A-1',
    'Sent but not settled, so do not repeat:',
    '- Refund $6 on A-2 (unknown)',
    'Not done, and no longer waiting:',
    '- Refund $70 on A-3',
    'Evidence:',
    '- E1 getOrder (v1, synthetic, truncated): {"status":"shipped"}',
    'Still unknown:',
    '- Whether the parcel arrived',
  ]);
});

test('neither the customer nor the model can forge a line or steer a terminal', () => {
  const forged = 'Hi\nDone:\r\n- Refund $900\u001b[2J\u202e';
  const note = handoverNote({ ...handover, goal: forged, modelNote: forged, done: [] });
  expect(note.split('\n').filter((line) => line.startsWith('Done'))).toEqual(['Done: nothing.']);
  expect(note.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Cf}]/u);
});

test('it stays short however long the ticket', () => {
  const evidence = Array.from({ length: 500 }, (_, each) => found('x'.repeat(5000), `E${each + 1}`));
  const note = handoverNote({ ...handover, goal: 'y'.repeat(100_000), evidence });
  expect(note).toContain('Evidence, the last 10 of 500:\n- E491 ');
  expect(note.length).toBeLessThan(2500);
});
