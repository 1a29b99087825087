import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { call, say } from '../support/desk.ts';
import { DATABASES } from '../support/harness.ts';
import { type Api, bigRefund, shown, startApi } from './support.ts';

const SMALL = { orderId: 'A-1', cents: 5_00 };
// Twice, since the model gets one chance to correct itself.
const UNSUPPORTED = [1, 2].map(() => say('You will get $987.00 back.'));

describe.each(DATABASES)('on %s', (database) => {
  let api: Api;
  let backend;
  let lead;
  beforeAll(async () => {
    api = await startApi(database, { temporalUiUrl: 'http://127.0.0.1:8233' });
    backend = await api.backend();
    lead = await api.staff(['lead', 'support']);
  });
  afterAll(() => api.stop());

  const committed = (ticket) =>
    api.client.tickets.wait(ticket, {
      until: ({ effects, settled }) => settled && effects.some(({ status }) => status === 'committed'),
    });

  test.concurrent(
    'a ticket is started, approved and refunded once, however often each step is repeated',
    async () => {
      const ticket = await api.open([bigRefund()]);
      const [request] = ticket.requests;
      expect((await backend.post('/v1/tickets', ticket.start)).status).toBe(200);
      expect((await lead.get(`/v1/approvals/${request.id}`)).body).toMatchObject({
        request: { summary: 'Refund $60.00 on A-1', input: { cents: 60_00 } },
        maySign: true,
      });

      const approve = (headers) => lead.post(`/v1/approvals/${request.id}/approve`, shown(request), headers);
      expect((await approve({ 'idempotency-key': 'k' })).body).toEqual({ result: 'accepted' });
      expect((await approve({ 'idempotency-key': 'k' })).body).toEqual({ result: 'accepted' });
      expect((await approve({})).body).toMatchObject({
        status: 409,
        code: 'already_decided',
        reason: 'approved',
      });

      const { conversation, requests } = await committed(ticket);
      expect(api.desk.refundsOf(ticket)).toHaveLength(1);
      expect(conversation.filter(({ from }) => from === 'customer')).toHaveLength(1);
      expect(requests[0].signatures).toMatchObject([{ by: { kind: 'staff', tenant: 'acme', id: lead.id } }]);

      const { body: timeline } = await lead.get(`${ticket.path}/timeline`);
      expect(timeline.events).toHaveLength(timeline.ticket.seq);
      expect(timeline.agent.budget).toMatchObject({ steps: 20, deadlineMs: 180_000 });
      expect(decodeURIComponent(timeline.historyUrl)).toContain(
        `${api.settings.taskQueue}/acme/${ticket.id}`,
      );
    },
  );

  test.concurrent('a decision covers what was shown, and nothing else', async () => {
    const ticket = await api.open([bigRefund()]);
    const [request] = ticket.requests;
    for (const other of [
      { digest: 'f'.repeat(64) },
      { summary: 'Refund $6.00' },
      { expiresAt: '2099-01-01T00:00:00+02:00' },
    ]) {
      const answer = await lead.post(`/v1/approvals/${request.id}/approve`, { ...shown(request), ...other });
      expect(answer.body).toMatchObject({ status: 409, code: 'changed' });
    }
    const edit = (input) => lead.post(`/v1/approvals/${request.id}/edit`, { ...shown(request), input });
    expect((await edit({ orderId: 'A-1', cents: 500_00 })).body).toMatchObject({
      status: 422,
      reason: 'over_refundable',
    });
    expect((await edit({ orderId: 'A-1', cents: 55_00 })).status).toBe(200);
    await committed(ticket);
    expect(api.desk.refundsOf(ticket)).toMatchObject([{ cents: 55_00 }]);
  });

  test.concurrent("a card shows the customer's other effects and requests, within the tenant", async () => {
    const customer = `c-${randomUUID()}`;
    const paid = await api.open([call('refund', SMALL)], { customer });
    const other = await api.open([bigRefund(70_00)], { customer });
    await api.open([call('refund', { orderId: 'A-2', cents: 1_00 }), bigRefund()], {
      customer,
      tenant: 'globex',
    });
    const { requests } = await api.open([bigRefund()], { customer });

    const { body: card } = await (await api.staff(['support'], 'all')).get(`/v1/approvals/${requests[0].id}`);
    expect(card.effects.map(({ id }) => id)).toEqual([paid.effects[0].id]);
    expect(card.otherRequests.map(({ id }) => id)).toEqual([other.requests[0].id]);
    expect(card.maySign).toBe(false);
  });

  test.concurrent("a key relays its own customer's confirmation, and never a staff approval", async () => {
    const ticket = await api.open([bigRefund(), call('confirmed', { orderId: 'A-2', cents: 5_00 })]);
    const { confirmations } = (await backend.get(`${ticket.path}/conversation`)).body;
    expect(confirmations).toMatchObject([{ summary: 'Refund $5.00 on A-2' }]);
    const relay = (request, customer, verdict = 'approve') =>
      backend.post(`/v1/confirmations/${request.id}`, {
        ...shown(request),
        ticket: { tenant: 'other', id: 'T-0' },
        customer,
        verdict,
      });

    expect((await relay(ticket.requests[0], ticket.customer)).status).toBe(403);
    expect((await relay(ticket.requests[0], ticket.customer, 'reject')).status).toBe(403);
    expect((await relay(confirmations[0], 'someone-else')).status).toBe(403);
    expect((await relay(confirmations[0], ticket.customer)).status).toBe(200);
    expect((await committed(ticket)).requests.map(({ status }) => status)).toEqual(['open', 'used']);
    expect(api.desk.refundsOf(ticket)).toMatchObject([{ orderId: 'A-2' }]);
  });

  test.concurrent("the customer's view has no draft, note, fact or name of staff", async () => {
    const ticket = await api.open([bigRefund(), ...UNSUPPORTED]);
    await lead.post(`${ticket.path}/notes`, { text: 'A known fraudster' });
    for (const _repeat of [1, 2]) await lead.post(`${ticket.path}/replies`, { text: 'I am on it.' });
    const { body: view } = await backend.get(`${ticket.path}/conversation`);
    expect(view.messages.filter(({ from }) => from === 'staff')).toMatchObject([{ text: 'I am on it.' }]);
    const [customers, staffs] = [view, (await lead.get(ticket.path)).body].map((each) =>
      JSON.stringify(each),
    );
    for (const secret of ['$987', 'internal', 'fraudster', lead.id])
      expect([customers.includes(secret), staffs.includes(secret)]).toEqual([false, true]);
  });

  test.concurrent('nothing of a shadow agent reaches the customer', async () => {
    const ticket = await api.open([call('confirmed', SMALL), say()], { agent: 'shadow' });
    expect(ticket.conversation.length).toBeGreaterThan(1);
    const { body: view } = await backend.get(`${ticket.path}/conversation`);
    expect(view).toMatchObject({ messages: [{ from: 'customer' }], confirmations: [] });
  });

  test.concurrent(
    'a message from another principal, or for no agent, is refused with the reason',
    async () => {
      const { path, principal, start } = await api.open([]);
      const message = { id: 'm-2', text: 'More' };
      const stranger = await backend.post(`${path}/messages`, {
        principal: { ...principal, id: 'eve' },
        message,
      });
      expect(stranger.body).toMatchObject({
        status: 409,
        code: 'message_refused',
        reason: 'wrong_principal',
      });
      expect((await backend.post('/v1/tickets', { ...start, id: 'new', agent: 'nobody' })).body.reason).toBe(
        'unknown_agent',
      );
      expect((await backend.post(`${path}/cancel`)).status).toBe(200);
      expect((await backend.post(`${path}/messages`, { principal, message })).body.reason).toBe('closed');
    },
  );

  test.concurrent.each(['a/b', 'x%2Fy', '100%', 'ü ?#&', '...'])('the id %s survives the URL', async (id) => {
    const tenant = `t ${id}`;
    const { path } = await api.open([], { tenant, id });
    expect((await (await api.backend([tenant])).get(`${path}/conversation`)).body).toMatchObject({
      tenant,
      id,
    });
  });

  test.concurrent(
    'people work through unknown effects, drafts and handovers, and the counts follow',
    async () => {
      const tenant = 'attention';
      const support = await api.staff(['support'], [tenant]);
      const scripts = [
        [call('lost', SMALL)],
        UNSUPPORTED,
        UNSUPPORTED,
        [call('handoff', { reason: 'Too hard' })],
        [bigRefund()],
      ];
      const tickets = await Promise.all(scripts.map((script) => api.open(script, { tenant })));
      const items = async (path) => (await support.get(path)).body.items;
      const accepted = async (path, body?) =>
        expect((await support.post(path, body)).body).toEqual({ result: 'accepted' });
      expect((await support.get('/v1/counts')).body).toEqual({
        approvals: 1,
        effects: 1,
        drafts: 2,
        handovers: 1,
      });
      expect([await items('/v1/approvals'), await items('/v1/approvals?mine=true')]).toMatchObject([
        [{ tool: 'refund' }],
        [],
      ]);

      const [{ id, digest }] = await items('/v1/effects?needsAttention=true');
      expect((await support.post(`/v1/effects/${id}/resend`, { digest })).body.reason).toBe('not_idempotent');
      expect((await support.post(`/v1/effects/${id}/recheck`, { digest })).body.reason).toBe('cannot_ask');
      await accepted(`/v1/effects/${id}/settle`, {
        digest,
        status: 'committed',
        evidence: 'It is on the statement',
      });
      expect((await support.get(`/v1/effects/${id}`)).body).toMatchObject({
        status: 'committed',
        settledBy: { id: support.id },
      });

      const [first, second] = await items('/v1/drafts');
      await accepted(`/v1/drafts/${first.id}/send`, { text: 'We are checking.' });
      await accepted(`/v1/drafts/${second.id}/drop`);
      expect((await api.client.tickets.get(first.ticket)).conversation.at(-1).text).toBe('We are checking.');

      const handedOver = async ({ id }) =>
        (await items('/v1/handovers')).find(({ ticket }) => ticket.id === id);
      expect(await handedOver(second.ticket)).toMatchObject({ handover: { reason: 'draft_dropped' } });
      expect(await handedOver(tickets[3])).toMatchObject({ handover: { modelNote: 'Too hard' } });
      await accepted(`${tickets[3].path}/take-over`);
      expect(await handedOver(tickets[3])).toMatchObject({ takenOverBy: support.id });
      await accepted(`${tickets[3].path}/hand-back`, { note: 'Try again' });
      expect((await support.get('/v1/counts')).body).toEqual({
        approvals: 1,
        effects: 0,
        drafts: 0,
        handovers: 1,
      });
    },
  );

  test.concurrent('a pause makes a small refund ask, until it is lifted', async () => {
    const target = { agent: 'desk', tool: 'refund', tenant: 'paused' };
    const admin = await api.staff(['admin'], ['paused']);
    expect((await admin.post('/v1/pauses', { ...target, tool: 'refnud' })).body.detail).toMatch(
      /no tool named refnud/,
    );
    expect((await admin.post('/v1/pauses', { agent: 'desk' })).status).toBe(403);
    await admin.post('/v1/pauses', { ...target, reason: 'Incident' });
    expect((await admin.get('/v1/pauses')).body.items).toMatchObject([{ ...target, by: admin.id }]);
    expect((await api.open([call('refund', SMALL)], { tenant: 'paused' })).requests).toMatchObject([
      { rules: ['paused'] },
    ]);
    await admin.post('/v1/pauses/lift', target);
    expect((await admin.post('/v1/pauses/lift', target)).body).toEqual({
      result: 'accepted',
      reason: 'not_paused',
    });
  });

  test.concurrent(
    'a pause of every agent halts a ticket, a lift resumes it, and both are on record',
    async () => {
      const tenant = 'halted';
      const [admin, key] = [await api.staff(['admin'], [tenant]), await api.backend([tenant])];
      expect((await admin.post('/v1/pauses')).status).toBe(403);
      expect((await admin.post('/v1/pauses', { tenant, reason: 'Incident' })).body.warnings).toEqual([
        'No ticket has the tenant "halted" yet.',
      ]);
      const principal = { tenant, id: 'ada', scopes: [] };
      await key.post('/v1/tickets', {
        agent: 'desk',
        id: 'H-1',
        principal,
        message: { id: 'm', text: 'Hi' },
      });
      const live = await key.stream(`/v1/tickets/${tenant}/H-1/conversation/live`);
      const halted = (await live.until(({ status }) => status === 'paused')).at(-1).data;
      expect(halted).toMatchObject({ working: false, delayed: true });
      expect((await admin.get('/v1/tickets?delayed=true')).body.items).toMatchObject([
        { waitingOn: 'pause' },
      ]);
      expect(api.desk.model.requestsOf({ tenant, id: 'H-1' })).toEqual([]);

      await admin.post('/v1/pauses/lift', { tenant, reason: 'Over' });
      await live.until(({ status }) => status === 'waiting_for_customer');
      await live.close();
      expect((await admin.get('/v1/pauses/history')).body.items).toMatchObject([
        { change: 'lifted', by: admin.id, reason: 'Over' },
        { change: 'set', by: admin.id, reason: 'Incident' },
      ]);
    },
  );

  test.concurrent('tickets go back in bulk, by the cause of their handover', async () => {
    const tenant = 'bulk';
    const support = await api.staff(['support'], [tenant]);
    const asked = [call('handoff', { reason: 'Asked' })];
    const [one, other, taken] = await Promise.all(
      [asked, asked, []].map((script) => api.open(script, { tenant })),
    );
    await support.post(`${taken.path}/take-over`);
    await support.post(`${taken.path}/assign`, { assignee: 'sam' });
    const ids = async (query) =>
      (await support.get(`/v1/tickets?${query}`)).body.items.map(({ id }) => id).sort();
    const both = [one.id, other.id].sort();
    expect(
      await Promise.all(['handedOverFor=handoff_requested', 'unassigned=true', 'assignee=sam'].map(ids)),
    ).toEqual([both, both, [taken.id]]);

    const { body } = await support.post('/v1/handovers/hand-back', {
      tenant,
      handedOverFor: 'handoff_requested',
    });
    expect(body.items).toMatchObject([{ result: 'accepted' }, { result: 'accepted' }]);
    expect(await ids('status=with_people')).toEqual([taken.id]);
  });

  test.concurrent('an edit is previewed, and counts only for the summary that was shown', async () => {
    const [request] = (await api.open([bigRefund()])).requests;
    const post = async (verb, body) => (await lead.post(`/v1/approvals/${request.id}/${verb}`, body)).body;
    const input = { orderId: 'A-1', cents: 55_00 };
    const summary = 'Refund $55.00 on A-1';
    expect(await post('preview', { input })).toMatchObject({ summary, needs: [{ role: 'lead', count: 1 }] });
    expect(await post('preview', { input: { orderId: 'A-1' } })).toMatchObject({
      status: 422,
      hint: expect.stringContaining('cents'),
    });
    const edit = (editedSummary) => post('edit', { ...shown(request), input, editedSummary });
    expect(await edit('Refund $5.50 on A-1')).toMatchObject({
      status: 409,
      reason: 'summary_changed',
      summary,
    });
    expect(await edit(summary)).toEqual({ result: 'accepted' });
  });

  test.concurrent('the backend tells a fact once, and resolves in its own name', async () => {
    const ticket = await api.open([say('One'), say('Two')]);
    for (const _repeat of [1, 2])
      await backend.post(`${ticket.path}/facts`, { id: 'f', text: 'It has arrived' });
    expect((await api.client.tickets.wait(ticket)).turns.map(({ cause }) => cause)).toEqual([
      'message',
      'news',
    ]);
    expect((await lead.post(`${ticket.path}/resolve`, { how: 'assumed' })).status).toBe(400);
    await backend.post(`${ticket.path}/resolve`, { how: 'assumed' });
    expect((await lead.get(ticket.path)).body.resolution).toMatchObject({
      how: 'assumed',
      source: 'backend',
    });
    await lead.post(`${ticket.path}/cancel`, { reason: 'Spam' });
    expect((await lead.get(ticket.path)).body.closing).toMatchObject({ by: { id: lead.id }, reason: 'Spam' });
  });

  test.concurrent('a list pages by cursor, and a new ticket does not shift it', async () => {
    const tenant = 'paging';
    const staff = await api.staff(['support'], 'all');
    const ids = (await Promise.all([1, 2, 3].map(() => api.open([], { tenant })))).map(({ id }) => id);
    const { body: first } = await staff.get(`/v1/tickets?tenant=${tenant}&limit=2`);
    await api.open([], { tenant });
    const { body: second } = await staff.get(
      `/v1/tickets?tenant=${tenant}&limit=2&cursor=${first.nextCursor}`,
    );
    expect([first.items.length, second.items.length]).toEqual([2, 1]);
    expect(new Set([...first.items, ...second.items].map(({ id }) => id))).toEqual(new Set(ids));
    expect(second.nextCursor).toBeUndefined();
    expect((await staff.get(`/v1/tickets?search=${ids[0].slice(0, 30)}`)).body.items).toMatchObject([
      { id: ids[0] },
    ]);
  });

  test.concurrent("the overview adds up one tenant's outcomes, denials, tokens and waits", async () => {
    const tenant = 'figures';
    const staff = await api.staff(['lead'], [tenant]);
    const counted = (line) => ({ ...line, usage: { inputTokens: 100, outputTokens: 7 } });
    await api.open([counted(bigRefund(500_00)), counted(bigRefund(600_00)), call('wipe'), counted(say())], {
      tenant,
    });
    await api.open([counted(call('wipe'))], { tenant: `${tenant}-2` });
    const ticket = await api.open([bigRefund()], { tenant });
    await staff.post(`/v1/approvals/${ticket.requests[0].id}/approve`, shown(ticket.requests[0]));
    const {
      requests: [request],
    } = await committed(ticket);

    for (const [period, length] of [
      ['24h', 24],
      ['30d', 30],
    ]) {
      const { buckets, denials, tickets } = (await staff.get(`/v1/overview?period=${period}`)).body;
      const sum = (figure) => buckets.reduce((total, bucket) => total + (figure(bucket) ?? 0), 0);
      expect(buckets).toHaveLength(length);
      expect(sum(({ outcomes }) => outcomes.replied)).toBe(3);
      expect([sum(({ tokens }) => tokens.input), sum(({ tokens }) => tokens.output)]).toEqual([300, 21]);
      expect(sum(({ decided }) => decided)).toBe(1);
      expect(sum(({ meanWaitMs }) => meanWaitMs)).toBe(
        Date.parse(request.signatures[0].at) - Date.parse(request.openedAt),
      );
      expect(denials).toEqual([
        { reason: 'over_refundable', count: 2 },
        { reason: 'unknown_tool', count: 1 },
      ]);
      expect(tickets).toEqual({ waiting_for_customer: 2 });
    }
  });

  test.concurrent(
    'the journal stream resumes after the last event seen, with no gap and no repeat',
    async () => {
      const ticket = await api.open([bigRefund()]);
      const first = await lead.stream(`${ticket.path}/events`);
      const before = await first.until(({ type }) => type === 'request_opened');
      await first.close();

      const second = await lead.stream(`${ticket.path}/events`, { 'last-event-id': before.at(-1).id });
      await lead.post(`/v1/approvals/${ticket.requests[0].id}/approve`, shown(ticket.requests[0]));
      const after = await second.until(({ type }) => type === 'effect_settled');
      await second.close();
      const streamed = [...before, ...after].map(({ data }) => data);
      expect(streamed).toEqual((await api.client.tickets.events(ticket)).slice(0, streamed.length));
    },
  );

  test.concurrent('a backend follows the conversation live', async () => {
    const { path, principal } = await api.open([say('One'), say('Two')]);
    const live = await backend.stream(`${path}/conversation/live`);
    expect((await live.until(() => true))[0]).toMatchObject({
      event: 'conversation',
      data: { messages: [{}, { text: 'One' }] },
    });
    await backend.post(`${path}/messages`, { principal, message: { id: 'm-2', text: 'And?' } });
    const views = await live.until(({ messages }) => messages.length === 4);
    await live.close();
    expect(views.at(-1).data.messages[3].text).toBe('Two');
  });

  test.concurrent("the live stream names changed tickets, and only the caller's own", async () => {
    const live = await (await api.staff(['support'], ['live'])).stream('/v1/live');
    expect(await live.until(() => true)).toMatchObject([{ event: 'change', data: { tickets: [] } }]);
    await api.open([], { tenant: 'elsewhere' });
    const { id } = await api.open([], { tenant: 'live' });
    const hints = await live.until(({ tickets }) => tickets.length > 0);
    await live.close();
    expect(hints.flatMap(({ data }) => data.tickets)).toEqual([{ tenant: 'live', id }]);
  });
});
