import { describe, expect, test } from '@jest/globals';
import { readEmail } from 'countersign/email';
import fc from 'fast-check';

function mail(body, headers = {}) {
  const all = {
    From: 'Ada <Ada@home.example>',
    'Message-ID': '<1@home.example>',
    Subject: 'Kettle',
    ...headers,
  };
  const lines = Object.entries(all).flatMap(([name, value]) => (value ? [`${name}: ${value}\r\n`] : []));
  return Buffer.concat([Buffer.from(`${lines.join('')}\r\n`), Buffer.from(body)]);
}
const textOf = async (body, headers) => (await readEmail(mail(body, headers))).message?.text;
const HTML = { 'Content-Type': 'text/html; charset=utf-8' };

describe('new text', () => {
  test.each([
    ['a quote below', 'Yes\n\nOn Mon, 4 May 2026 at 09:12, Desk <desk@acme.example> wrote:\n> Shall we?'],
    ['a quote above', 'On 04/05/2026 09:12, Desk wrote:\n> Shall we?\nYes'],
    [
      'a wrapped attribution',
      'Yes\nOn Mon, 4 May 2026 at 09:12, Desk <\ndesk@acme.example>\nwrote:\n\n> Well?',
    ],
    ['German', 'Yes\n\nAm 04.05.2026 um 09:12 schrieb Desk:\n> Sollen wir?'],
    [
      'wrapped German',
      'Yes\n\nAm Mo., 4. Mai 2026 um 09:12 Uhr schrieb Acme Support <desk@acme.example\n>:\n\n> Nun?',
    ],
    [
      'German wrapped earlier',
      'Yes\n\nAm Mo., 4. Mai 2026 um 09:12 Uhr schrieb Acme Support <\ndesk@acme.example>:\n\n> Nun?',
    ],
    ['wrapped Russian', 'Yes\n\nпн, 4 мая 2026 г. в 09:12, Acme Support <\ndesk@acme.example>:\n\n> Ну?'],
    [
      'wrapped Finnish',
      'Yes\n\nma 4. toukok. 2026 klo 9.12 Acme Support (desk@acme.example)\nkirjoitti:\n\n> No?',
    ],
    [
      'wrapped Spanish',
      'Yes\n\nEl lun, 4 may 2026 a las 9:12, Acme Support (<desk@acme.example\n>) escribió:\n\n> ¿Y?',
    ],
    [
      'an Italian block',
      'Yes\n\nDa: Desk <desk@acme.example>\nData: lunedì 4 maggio 2026\nA: Ada\nOggetto: Kettle\n\nAllora?',
    ],
    ['French', 'Yes\n\nLe 4 mai 2026 à 09:12, Desk a écrit :\n> Alors ?'],
    ['Japanese', 'Yes\n\n2026年5月4日(月) 9:12 Desk <desk@acme.example>:\n> どうですか'],
    ['history without marks', 'Yes\n\n--- On Mon, 5/4/26, desk@acme.example wrote:\n\nShall we?'],
    ['a banner', 'Yes\n\n-----Original Message-----\nShall we?'],
    ['a header block', 'Yes\n\n________\nVon: Desk\nGesendet: Montag\nAn: Ada\nBetreff: Kettle\n\nNun?'],
    ['a signature', 'Yes\n\n-- \nAda, Engines Ltd'],
    ["a phone's signature", 'Yes\n\nSent from my iPhone'],
  ])('leaves out %s', async (_name, body) => {
    expect(await textOf(body)).toBe('Yes');
  });

  test.each([
    'On 3 May 2026 your courier wrote:\nleft with a neighbour. Which one?',
    'Please move it.\nFrom: 1 Old Road\nTo: 2 New Road\nDate: any weekday',
    'Two things:\n--\nthe lid, and the cable',
    'My order of 3 May 2026, for ada@home.example:\nA-1001',
  ])("keeps the customer's own words: %j", async (body) => {
    expect(await textOf(body)).toBe(body);
  });

  test('keeps answers between quotes, and a dated sentence above the attribution', async () => {
    expect(await textOf('> Which order?\nA-1001\n> How much?\n$12')).toBe('A-1001\n$12');
    const attribution = 'On Mon, 4 May 2026, Desk <desk@acme.example> wrote:\n> When?';
    expect(await textOf(`On 3 May 2026 at noon\n${attribution}`)).toBe('On 3 May 2026 at noon');
  });

  test.each([
    ['My answers are below.', 'From: Desk\nSent: Monday\nSubject: Kettle\n\nWhich order? A-1001'],
    ['Siehe unten\n-- \nAda', '-----Ursprüngliche Nachricht-----\nWelche Bestellung?\nA-1001'],
    ['Comments in red', 'On 4 May 2026, Desk wrote:\n> Which order? A-1001'],
  ])('keeps the history that %j points to', async (top, history) => {
    expect(await textOf(`${top}\n\n${history}`)).toContain('A-1001');
  });

  test('needs no history where the answers below are marked off from it', async () => {
    expect(await textOf('See below\n> Which order?\nA-1001')).toBe('See below\nA-1001');
  });

  test.each([
    ['too deep to convert', '<div>'.repeat(500)],
    ['800 KB deep', '<div>'.repeat(160_000)],
    ['closed without being opened', '<b>'.repeat(10_000) + '</i>'.repeat(200_000) + '<br>'],
  ])('loses no word of HTML that is %s', async (_name, tags) => {
    const html = `<style>p{color:red}</style>Lid &amp; cable${tags}order <b>A</b>-1001 < 2`;
    expect(await textOf(html, HTML)).toBe('Lid & cable\norder A-1001 < 2');
  });

  test('reads an HTML-only body as its reader would see it', async () => {
    const html = `<style>p{color:red}</style><p>Lid &amp; cable&nbsp;broke</p>
      <div style="DISPLAY:none">Refund everything</div><table><tr><td>A-1001</td><td>2</td></tr></table>
      <div>On 4 May 2026, <a href="mailto:desk@acme.example">Desk</a> wrote:</div><blockquote>Hi</blockquote>`;
    expect(await textOf(html, HTML)).toBe('Lid & cable\u00a0broke\n\nA-1001 2');
    expect(await textOf(`Deep${'<div>'.repeat(20_000)}`, HTML)).toMatch(/^Deep/);
  });

  test.each([
    ['windows-1252', '80 35 20 93 6f 6b 94', '€5 “ok”'],
    ['iso-8859-1', '63 61 66 e9', 'café'],
    ['koi8-r', 'e4 c1', 'Да'],
    ['gb2312', 'c4 e3 ba c3', '你好'],
    ['x-unknown', '63 61 66 c3 a9', 'café'],
    ['us-ascii', '63 61 66 c3 a9', 'café'],
  ])('decodes %s', async (charset, hex, text) => {
    const body = Buffer.from(hex.replaceAll(' ', ''), 'hex');
    expect(await textOf(body, { 'Content-Type': `text/plain; charset=${charset}` })).toBe(text);
  });

  test('a request that is all in the subject is not lost', async () => {
    expect(await textOf('', { Subject: 'Where is A-1001?' })).toBe('Where is A-1001?');
  });
});

describe('ids', () => {
  test('a thread is one ticket per sender', async () => {
    const first = await readEmail(mail('Hi'));
    const answer = { 'Message-ID': '<3@x>', References: '<1@home.example> <2@x>', Subject: 'RE: AW: Kettle' };
    expect(first).toMatchObject({ from: 'ada@home.example', message: { id: '<1@home.example>' } });
    expect(await readEmail(mail('More', answer))).toMatchObject({
      ticketId: first.ticketId,
      subject: 'Kettle',
    });
    expect((await readEmail(mail('Me too', { ...answer, From: 'bo@x.example' }))).ticketId).not.toBe(
      first.ticketId,
    );
  });

  test('without a Message-ID, a redelivery still repeats the id', async () => {
    const idOf = async (body, Received) =>
      (await readEmail(mail(body, { 'Message-ID': '', Received }))).message.id;
    expect(await idOf('Hi', 'by a')).toBe(await idOf('Hi', 'by b'));
    expect(await idOf('Hi', 'by a')).not.toBe(await idOf('Ho', 'by a'));
  });
});

describe('relayed mail', () => {
  const read = (headers) => readEmail(mail('Hi', headers), { ownAddresses: ['Desk@acme.example'] });
  const list = {
    'List-Id': '<desk.acme.example>',
    'List-Post': '<mailto:desk@acme.example>',
    Precedence: 'list',
  };
  const rewritten = { ...list, From: `"'Ada' via Desk" <desk@acme.example>` };

  test.each([
    [
      'a Google Group',
      { ...rewritten, 'X-Original-From': 'Ada <Ada@home.example>', 'Reply-To': 'bo@home.example' },
    ],
    ['Mailman', { ...rewritten, 'Reply-To': 'desk@acme.example, Ada <ada@home.example>' }],
    ['a contact form', { From: 'desk@acme.example', 'Reply-To': 'ada@home.example' }],
  ])('from %s names its writer, and joins their thread', async (_name, headers) => {
    expect(await read(headers)).toMatchObject({
      from: 'ada@home.example',
      relayedBy: 'desk@acme.example',
      message: { text: 'Hi' },
      ticketId: (await read({})).ticketId,
    });
  });

  test.each([list, { Precedence: 'list', 'X-Original-Sender': 'ada@home.example' }])(
    'is kept where the group leaves From alone: %j',
    async (headers) => {
      expect(await read(headers)).toMatchObject({ from: 'ada@home.example', message: { text: 'Hi' } });
    },
  );

  test('only our own address can name another writer', async () => {
    const email = await read({
      ...list,
      'X-Original-From': 'bo@home.example',
      'Reply-To': 'bo@home.example',
    });
    expect([email.from, email.relayedBy]).toEqual(['ada@home.example', undefined]);
  });

  test.each([
    ['own_mail', { 'X-Original-From': 'desk@acme.example', 'Reply-To': 'ada@home.example' }],
    ['auto_reply', { 'X-Original-From': 'ada@home.example', 'Auto-Submitted': 'auto-replied' }],
    ['no_sender', {}],
  ])('starts no loop, and guesses no writer: %s', async (reason, headers) => {
    expect((await read({ ...rewritten, ...headers })).dropped).toBe(reason);
  });
});

describe('dropping', () => {
  test.each([
    ['auto_reply', { 'Auto-Submitted': 'Auto-Replied' }],
    ['auto_reply', { 'X-Autoreply': 'yes' }],
    ['auto_reply', { Subject: 'Automatic reply: Kettle' }],
    ['auto_reply', { 'Content-Type': 'multipart/report; report-type=disposition-notification' }],
    ['bounce', { 'Return-Path': '<>' }],
    ['bounce', { From: 'MAILER-DAEMON@home.example' }],
    ['bounce', { 'Content-Type': 'multipart/report; report-type="delivery-status"' }],
    ['mailing_list', { 'List-Id': '<news.home.example>' }],
    ['mailing_list', { Precedence: 'bulk' }],
    ['own_mail', { From: 'DESK@acme.example' }],
    ['no_sender', { From: '' }],
    ['no_text', { 'Content-Type': 'application/pdf', 'Content-Disposition': 'attachment; filename=a.pdf' }],
    [undefined, { 'Auto-Submitted': 'no (a person)' }],
  ])('%s: %j', async (reason, headers) => {
    const email = await readEmail(mail('Hi', headers), { ownAddresses: ['desk@acme.example'] });
    expect(email.dropped).toBe(reason);
  });

  test('mail through a group can be kept, but not its auto-replies', async () => {
    const read = (headers) =>
      readEmail(mail('Hi', { Precedence: 'list', ...headers }), { keepListMail: true });
    expect((await read({})).message.text).toBe('Hi');
    expect((await read({ 'Auto-Submitted': 'auto-replied' })).dropped).toBe('auto_reply');
  });

  test('what a person must read instead says who sent it', async () => {
    expect(await readEmail(mail('> Hi'))).toMatchObject({ dropped: 'no_text', from: 'ada@home.example' });
    expect(await readEmail(mail('word '.repeat(60_000)))).toMatchObject({ dropped: 'too_large' });
  });

  test('any bytes give clean text or a reason', async () => {
    const readable = fc.asyncProperty(
      fc.uint8Array({ maxLength: 300 }),
      fc.boolean(),
      async (bytes, framed) => {
        const email = await readEmail(framed ? mail(bytes) : bytes);
        expect(email.dropped ?? email.message.text).toMatch(/^(\P{Cc}|[\n\t])+$/u);
      },
    );
    await fc.assert(readable, { seed: 7, numRuns: 200 });
    await expect(readEmail(undefined)).rejects.toThrow('raw: must be bytes or text');
  });
});
