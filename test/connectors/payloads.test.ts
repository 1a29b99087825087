import { expect, test } from '@jest/globals';
import { NOTICE_TYPES } from '../../src/core/journal/notices.ts';
import { payloadOf } from '../../src/integrations/connectors/webhooks/payload.ts';

const it = { id: 'it' };
const ticket = {
  conversation: [{ ...it, from: 'agent' }],
  drafts: [it],
  requests: [it],
  effects: [it],
  handover: {},
  resolution: {},
  closing: {},
};
const SUBJECTS = {
  reply: ['reply'],
  draft: ['draft'],
  approval: ['request'],
  effect: ['effect'],
  'ticket.handed_over': ['handover'],
  'ticket.reminded': ['handover'],
  'ticket.resolved': ['resolution'],
  'ticket.closed': ['closing'],
  'ticket.reopened': [],
  'ticket.erased': [],
};

test.each(NOTICE_TYPES)('the webhook %s carries its subject', (type) => {
  const { data } = JSON.parse(JSON.stringify(payloadOf({ type, subject: 'it' }, ticket)));
  expect(Object.keys(data)).toEqual(['id', ...(SUBJECTS[type] ?? SUBJECTS[type.split('.')[0]])]);
});
