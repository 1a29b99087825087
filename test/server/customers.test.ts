import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { BOUNDS } from '../../src/common/bounds.ts';
import { ask, prose } from '../../src/index.ts';
import { call, gate, say } from '../support/desk.ts';
import { type Api, PHOTO, SCOPES, shown, startApi } from './support.ts';

const summary = ({ orderId, cents }) => `Erstattung von ${cents / 100},00 € für ${orderId}`;

let api: Api;
let backend;
let support;
beforeAll(async () => {
  api = await startApi('sqlite', {}, (desk) => ({
    laden: desk.agent({
      hold: 0,
      // A scripted model has no reader, and German would be held without a check.
      finish: prose({ check: () => [] }),
      tools: {
        refund: desk.refund({ summary }),
        goodwill: desk.refund({ summary, policy: () => ask({ role: 'customer' }) }),
      },
    }),
  }));
  [backend, support] = [await api.backend(), await api.staff(['support'])];
});
afterAll(() => api.stop());

async function accepted(who, path: string, body?) {
  const answer = (await who.post(path, body)).body;
  expect(answer).toMatchObject({ result: 'accepted' });
  return answer;
}

async function viewOnce(path: string, holds: (view) => unknown = ({ settled }) => settled) {
  const live = await backend.stream(`${path}/conversation/live`);
  const views = await live.until(holds);
  await live.close();
  return views.at(-1).data;
}

test('a German visitor is verified, sends a photo, confirms, gets a person and a refund, and comes back', async () => {
  const path = '/v1/tickets/acme/Besuch';
  const visitor = { tenant: 'acme', id: 'besucher-7', scopes: [] };
  const greta = { tenant: 'acme', id: 'greta', scopes: SCOPES };
  const lead = await api.staff(['lead']);
  const sam = await api.staff(['support', 'lead']);
  const write = (id: string, message) =>
    accepted(backend, `${path}/messages`, { principal: greta, message: { id, ...message } });
  const said = (text: string) =>
    viewOnce(path, (view) => view.settled && view.messages.some((each) => each.text.includes(text)));
  const modelSaw = () => api.desk.model.requestsOf({ tenant: 'acme', id: 'Besuch' }).at(-1);

  api.desk.model.script('Besuch', [say('Bitte melden Sie sich an.'), say('Danke. Haben Sie ein Foto?')]);
  const opening = { id: 'm-1', text: 'Mein Wasserkocher ist undicht.' };
  await accepted(backend, '/v1/tickets', {
    agent: 'laden',
    id: 'Besuch',
    principal: visitor,
    locale: 'de-DE',
    message: opening,
  });
  await said('melden Sie sich an');
  expect(modelSaw().tools.map(({ name }) => name)).not.toContain('refund');

  await accepted(backend, `${path}/update`, { principal: greta });
  expect(await said('Foto')).toMatchObject({ customer: 'greta', locale: 'de-DE' });

  api.desk.model.script('Besuch', [
    call('goodwill', { orderId: 'A-2', cents: 5_00 }),
    say('Passt Ihnen das?'),
    say('Gern.'),
  ]);
  await write('m-3', { attachments: [PHOTO] });
  const {
    confirmations: [confirmation],
    messages,
  } = await said('Passt');
  const [photo] = messages.find(({ id }) => id === 'm-3').attachments;
  expect(modelSaw().messages).toContainEqual(
    expect.objectContaining({ attachments: [expect.objectContaining({ type: 'image/png' })] }),
  );
  const file = await sam.fetch(`${path}/attachments/${photo.id}`);
  expect(Buffer.from(await file.arrayBuffer()).toString('base64')).toBe(PHOTO.data);

  const { url } = (await backend.get(`/v1/confirmations/${confirmation.id}/link`)).body;
  expect(await (await fetch(url)).text()).toMatch(
    /Ihre Bestätigung.*Erstattung von 5,00 € für A-2.*Bestätigen/s,
  );
  expect(await (await fetch(`${url}&verdict=approve`, { method: 'POST' })).text()).toContain('Vielen Dank');
  await said('Erledigt: ');

  api.desk.model.script('Besuch', [call('handoff', { reason: 'Sie möchte einen Menschen sprechen' })]);
  await write('m-4', { text: 'Das reicht nicht. Ich möchte einen Menschen sprechen.' });
  expect(await said('übernimmt')).toMatchObject({ status: 'with_people', working: false });

  const { seq: seen } = (await sam.get(path)).body;
  const action = { tool: 'refund', input: { orderId: 'A-1', cents: 60_00 } };
  await accepted(sam, `${path}/assign`, { assignee: sam.id });
  await accepted(sam, `${path}/notes`, { text: 'The photo shows a crack.' });
  const preview = await accepted(sam, `${path}/preview`, action);
  expect(preview.needs).toEqual([{ role: 'lead', count: 1 }]);
  await accepted(sam, `${path}/proposals`, { ...action, summary: preview.summary, seen });
  await viewOnce(path);
  const [request] = (await lead.get('/v1/approvals')).body.items;
  const approve = `/v1/approvals/${request.id}/approve`;
  expect((await sam.post(approve, shown(request))).body).toMatchObject({
    status: 403,
    reason: 'own_proposal',
  });
  expect((await sam.post(`${path}/resolve`)).status).toBe(422);
  await accepted(lead, approve, shown(request));
  await said('Erledigt: Erstattung von 60,00');

  await accepted(sam, `${path}/replies`, { text: 'Es tut uns leid.', seen });
  await accepted(sam, `${path}/resolve`);
  expect(await viewOnce(path)).toMatchObject({ status: 'resolved', asksForRating: true });
  await accepted(backend, `${path}/rating`, { score: 4, comment: 'Am Ende gut' });
  expect(await viewOnce(path)).toMatchObject({ asksForRating: false, rating: { score: 4 } });

  api.desk.model.script('Besuch', [say('Nein, behalten Sie ihn.')]);
  await write('m-5', { text: 'Muss ich ihn zurückschicken?' });
  const last = await said('behalten');
  expect(last.status).toBe('waiting_for_customer');
  expect((await sam.get(path)).body).toMatchObject({ reopenings: 1, notes: [{ by: { id: sam.id } }] });
  expect(api.desk.refundsOf({ principal: greta })).toMatchObject([{ cents: 5_00 }, { cents: 60_00 }]);
  expect(
    last.messages.filter(({ from }) => from !== 'customer').flatMap(({ text }) => text.split(/\n+/)),
  ).toEqual([
    'Danke. Haben Sie ein Foto?',
    'Passt Ihnen das?',
    'Noch nicht erledigt, Ihre Bestätigung steht aus: Erstattung von 5,00 € für A-2',
    'Gern.',
    'Erledigt: Erstattung von 5,00 € für A-2',
    'Jemand aus unserem Team übernimmt und antwortet Ihnen hier.',
    'Noch nicht erledigt, die Freigabe steht aus: Erstattung von 60,00 € für A-1',
    'Erledigt: Erstattung von 60,00 € für A-1',
    'Es tut uns leid.',
    'Nein, behalten Sie ihn.',
  ]);
});

describe("the customer's view", () => {
  test.concurrent('shows that the agent is at work', async () => {
    const thought = gate();
    const { path, principal } = await api.open([say(), () => thought.opened.then(() => say())]);
    await accepted(backend, `${path}/messages`, {
      principal,
      message: { id: 'm-2', text: 'And?', fullText: 'And? > Quoted' },
    });
    const view = await viewOnce(path, ({ working }) => working);
    expect(JSON.stringify(view)).not.toContain('Quoted');
    expect(JSON.stringify((await support.get(path)).body)).toContain('Quoted');
    thought.open();
    expect((await viewOnce(path)).working).toBe(false);
  });

  test.concurrent('holds nothing of an earlier principal, whose stream ends', async () => {
    const message = { id: 'm-1', text: 'I live at Elm Street', attachments: [PHOTO] };
    const script = [
      call('getOrder', { orderId: 'A-1' }),
      call('confirmed', { orderId: 'A-1', cents: 5_00 }),
      say('Order A-1 has shipped.'),
    ];
    const { path, principal, conversation } = await api.open(script, { message });
    await accepted(backend, `${path}/rating`, { score: 1, comment: 'Elm Street is far' });
    const photo = `attachments/${conversation[0].attachments[0].id}`;
    expect((await backend.fetch(`${path}/conversation/${photo}`)).status).toBe(200);
    const earlier = await backend.stream(`${path}/conversation/live`);
    await earlier.until(() => true);

    await accepted(backend, `${path}/update`, { principal: { ...principal, id: 'bea' } });
    expect(await earlier.until()).toEqual([]);
    const view = await viewOnce(path);
    expect(view).toMatchObject({ customer: 'bea', confirmations: [] });
    expect(JSON.stringify(view)).not.toMatch(/Elm|A-1|photo/);
    expect((await backend.fetch(`${path}/conversation/${photo}`)).status).toBe(404);
    expect((await support.fetch(`${path}/${photo}`)).status).toBe(200);
  });

  test.concurrent('a key widens a ticket no further than its own scopes', async () => {
    const { path, principal } = await api.open([]);
    const wider = { ...principal, scopes: [...SCOPES, 'orders:delete'] };
    const answers = [
      await backend.post(`${path}/update`, { principal: wider }),
      await backend.post(`${path}/messages`, { principal: wider, message: { id: 'm-2', text: 'Hi' } }),
      await backend.post(`${path}/update`, { principal: { ...principal, tenant: 'globex' } }),
    ];
    expect(answers.map(({ status }) => status)).toEqual([403, 403, 400]);
    expect((await support.get(path)).body.principal).toEqual(principal);
  });
});

describe('attachments', () => {
  const pdf = (bytes: number, name = 'scan.pdf') => {
    const content = Buffer.alloc(bytes);
    content.write('%PDF-1.7\n<script>alert(1)</script>');
    return { name, data: content.toString('base64') };
  };
  const several = (count: number, file) => Array.from({ length: count }, () => file);
  const send = ({ path, principal }, attachments) =>
    backend.post(`${path}/messages`, { principal, message: { id: 'm-2', attachments } });

  test('the most that a message may hold gets through, with its lines broken', async () => {
    const { name, data } = pdf(BOUNDS.attachmentBytes);
    const answer = await send(
      await api.open([]),
      several(3, { name, data: data.replaceAll(/.{60}/g, '$&\r\n') }),
    );
    expect(answer.body).toEqual({ result: 'accepted' });
  });

  test('one past a limit, or of another kind, is refused with the cause', async () => {
    const ticket = await api.open([]);
    const svg = { name: 'a.png', type: 'image/png', data: btoa('<svg xmlns="http://www.w3.org/2000/svg"/>') };
    for (const [attachments, status, cause] of [
      [[pdf(BOUNDS.attachmentBytes + 1)], 413, /scan.pdf.* 5242880 are allowed/],
      [[...several(3, pdf(BOUNDS.attachmentBytes)), PHOTO], 413, /15728640 are allowed/],
      [several(11, PHOTO), 413, /10 are allowed/],
      [[{ ...PHOTO, name: 'x'.repeat(256) }], 400, /at most 255 bytes/],
      [[{ ...PHOTO, data: `data:image/png;base64,${PHOTO.data}` }], 400, /must be base64/],
      [[svg], 400, /not a JPEG/],
      [[], 400, /must not be empty/],
    ])
      expect((await send(ticket, attachments)).body).toMatchObject({
        status,
        detail: expect.stringMatching(cause),
      });
    expect((await support.get(ticket.path)).body.seq).toBe(ticket.seq);
  });

  test('one is served as a download that cannot run, whatever it is named, and only under its own ticket', async () => {
    const attachments = [{ ...pdf(100, 'Beleg "ü";.html'), type: 'text/html' }];
    const { path, conversation } = await api.open([], { message: { id: 'm-1', attachments } });
    const file = `attachments/${conversation[0].attachments[0].id}`;
    for (const response of [
      await support.fetch(`${path}/${file}`),
      await backend.fetch(`${path}/conversation/${file}`),
    ])
      expect(Object.fromEntries(response.headers)).toMatchObject({
        'content-type': 'application/pdf',
        'content-disposition': "attachment; filename*=UTF-8''Beleg%20%22%C3%BC%22%3B.html.pdf",
        'content-security-policy': expect.stringContaining("default-src 'none'; sandbox"),
        'x-content-type-options': 'nosniff',
        'cache-control': 'no-store',
      });
    expect((await support.fetch(`${(await api.open([])).path}/${file}`)).status).toBe(404);
  });
});
