import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { connect, generateKeys } from '../../src/client.ts';
import { confirmationUrl } from '../../src/client/confirmation-links.ts';
import { ask } from '../../src/index.ts';
import { accessibilityFaults, button, findChromium, PHONE, see, startBrowser } from '../console/browser.ts';
import { call, say } from '../support/desk.ts';
import { type Api, bigRefund, shown, startApi } from './support.ts';

const SMALL = { orderId: 'A-1', cents: 5_00 };

let api: Api;
let backend;
beforeAll(async () => {
  api = await startApi('sqlite', {}, (desk) => ({
    odd: desk.agent({
      hold: 0,
      tools: {
        markup: desk.refund({
          policy: () => ask({ role: 'customer' }),
          summary: () => '<script>"&</script>',
        }),
        joint: desk.refund({ policy: () => ask({ role: 'customer' }) }),
        brief: desk.refund({ policy: () => ask({ role: 'customer', expires: '3s' }) }),
      },
    }),
  }));
  backend = await api.backend();
  // So that it needs a member of staff as well.
  await api.client.pauses.set({ agent: 'odd', tool: 'joint', by: 'sam' });
});
afterAll(() => api.stop());

async function asked(tool = 'confirmed', start = {}) {
  const ticket = await api.open([call(tool, SMALL), say()], start);
  const [request] = ticket.requests;
  const { url } = (await backend.get(`/v1/confirmations/${request.id}/link`)).body;
  return { ticket, request, url, status: async () => (await api.client.approvals.get(request.id)).status };
}

async function visit(url: string, init = {}) {
  const response = await fetch(url, init);
  return { status: response.status, headers: response.headers, page: await response.text() };
}
const press = (url: string, verdict = 'approve') => visit(`${url}&verdict=${verdict}`, { method: 'POST' });

test.concurrent(
  'a scanner that follows every address decides nothing, and the button decides once',
  async () => {
    const { ticket, url, status } = await asked();
    const { page, headers } = await visit(`${url}&utm_source=mail`);
    expect(page).toContain('Refund $5.00 on A-1');
    expect([headers.get('cache-control'), headers.get('referrer-policy')]).toEqual([
      'no-store',
      'no-referrer',
    ]);
    const buttons = [...page.matchAll(/formaction="(.*?)"/g)].map(
      ([, to]) => new URL(to.replaceAll('&amp;', '&'), url).href,
    );
    expect(buttons).toHaveLength(2);
    for (const address of [url, ...buttons])
      for (const method of ['GET', 'HEAD', 'OPTIONS']) await visit(address, { method });
    expect((await visit(url, { method: 'POST' })).status).toBe(400);
    expect(await status()).toBe('open');

    for (const click of await Promise.all([1, 2].map(() => visit(buttons[0], { method: 'POST' }))))
      expect(click.page).toContain('we have your confirmation');
    expect((await visit(buttons[1], { method: 'POST' })).status).toBe(410);
    expect((await api.client.tickets.wait(ticket)).requests[0].signatures).toMatchObject([
      { by: { kind: 'customer', id: ticket.customer } },
    ]);
    expect(api.desk.refundsOf(ticket)).toHaveLength(1);
  },
);

test.concurrent('a typed yes signs nothing, and the link still does', async () => {
  const { ticket, url, status } = await asked();
  await backend.post(`${ticket.path}/messages`, {
    principal: ticket.principal,
    message: { id: 'm-2', text: 'Yes' },
  });
  await api.client.tickets.wait(ticket);
  expect([await status(), (await press(url)).status]).toEqual(['open', 200]);
});

test.concurrent('a no is final', async () => {
  const { url, status } = await asked();
  expect((await press(url, 'reject')).status).toBe(200);
  expect(await press(url)).toMatchObject({ status: 410, page: expect.stringContaining('You have declined') });
  expect(await status()).toBe('rejected');
});

test.concurrent(
  'it is spent while staff have yet to sign, and never stands for their signature',
  async () => {
    const { request, url, status } = await asked('joint', { agent: 'odd' });
    expect([(await press(url)).status, (await press(url, 'reject')).status, await status()]).toEqual([
      200,
      410,
      'open',
    ]);
    for (const { id } of [request, (await api.open([bigRefund()])).requests[0]])
      expect((await backend.get(`/v1/confirmations/${id}/link`)).status).toBe(409);
  },
);

test.concurrent.each([
  [
    'another customer',
    ({ ticket }) => backend.post(`${ticket.path}/update`, { principal: { ...ticket.principal, id: 'bea' } }),
  ],
  [
    'an edit',
    async ({ request }) =>
      (await api.staff(['support'])).post(`/v1/approvals/${request.id}/edit`, {
        ...shown(request),
        input: { ...SMALL, cents: 4_00 },
      }),
  ],
  ['a cancel', ({ ticket }) => backend.post(`${ticket.path}/cancel`)],
])('it is void after %s', async (_name, change) => {
  const link = await asked('joint', { agent: 'odd' });
  expect((await change(link)).status).toBe(200);
  await api.client.tickets.wait(link.ticket);
  for (const { status, page } of [await visit(link.url), await press(link.url)]) {
    expect([status, page.includes('no longer valid'), page.includes('Refund')]).toEqual([410, true, false]);
  }
});

test.concurrent('it expires with its request', async () => {
  const ticket = await api.open([call('brief', SMALL)], { agent: 'odd' });
  const url = confirmationUrl(ticket.requests[0], api.server.url, api.settings);
  await api.client.tickets.wait(ticket, { until: ({ requests }) => requests[0].status === 'expired' });
  expect((await press(url)).status).toBe(410);
  expect(api.desk.refundsOf(ticket)).toEqual([]);
});

test.concurrent(
  'a link that is cut, moved to another request or signed by an unknown key is none',
  async () => {
    const [one, other] = await Promise.all([asked(), asked()]);
    const stranger = await connect({ ...api.settings, signingKey: generateKeys().signingKey });
    const foreign = await stranger.approvals.link(one.request, { publicUrl: api.server.url });
    await stranger.close();
    const moved = other.url.replace(other.request.id, one.request.id);
    for (const url of [one.url.slice(0, -9), moved, foreign.url, one.url.replace(/=.*/, '=%00')])
      expect([(await visit(url)).status, (await press(url)).status]).toEqual([404, 404]);
    expect(await one.status()).toBe('open');
  },
);

test.concurrent.each([
  ['de-AT', 'de', 'Bestätigen'],
  ['fr', 'fr', 'Confirmer'],
  ['es-MX', 'es', 'Confirmar'],
  ['ja', 'ja', '確定する'],
  ['nl', 'en', 'Confirm'],
])("the page speaks the ticket's language: %s", async (locale, language, button) => {
  const { page } = await visit((await asked('confirmed', { locale })).url, {
    headers: { 'accept-language': 'de' },
  });
  expect(page).toContain(`<html lang="${language}">`);
  expect(page).toContain(`>${button}</button>`);
});

test.concurrent('a summary stays text, and no script may run', async () => {
  const { page, headers } = await visit((await asked('markup', { agent: 'odd' })).url);
  expect(page).toContain('&lt;script&gt;&quot;&amp;&lt;/script&gt;');
  expect(headers.get('content-security-policy')).toMatch(
    /^default-src 'none'; style-src 'sha256-[^']+'; form-action/,
  );
});

const inChromium = findChromium() ? describe : describe.skip;

inChromium('in a browser', () => {
  test('the page is accessible and its button confirms', async () => {
    const { ticket, url } = await asked('confirmed', { locale: 'de' });
    const browser = await startBrowser();
    try {
      const page = await browser.open(url, PHONE);
      expect(await accessibilityFaults(page)).toEqual([]);
      await button(page, 'Bestätigen').click();
      await see(page, 'Vielen Dank');
      expect(await browser.reset()).toEqual([]);
    } finally {
      await browser.close();
    }
    await api.client.tickets.wait(ticket);
    expect(api.desk.refundsOf(ticket)).toHaveLength(1);
  });
});
