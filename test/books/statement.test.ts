import { describe, expect, test } from '@jest/globals';
import { readStatement } from '../../src/operations/ledger/statement/read.ts';

const read = (text: string | Buffer, options = {}) =>
  readStatement(Buffer.from(text), { needsDates: true, ...options }).records;

const CLEAN = `id,Created (UTC),Amount,Currency,Status
re_1,2026-11-02 14:30,1234.50,eur,succeeded
re_2,2026-11-13 09:05,80.00,eur,failed
re_3,2026-11-20 00:00,1500,jpy,pending
`;

describe('a statement reads the same', () => {
  const expected = [
    {
      id: 're_1',
      money: { amount: 1234_50, currency: 'EUR' },
      status: 'committed',
      at: Date.UTC(2026, 10, 2, 14, 30),
    },
    {
      id: 're_2',
      money: { amount: 80_00, currency: 'EUR' },
      status: 'failed',
      at: Date.UTC(2026, 10, 13, 9, 5),
    },
    { id: 're_3', money: { amount: 1500, currency: 'JPY' }, status: 'pending', at: Date.UTC(2026, 10, 20) },
  ];
  test.each([
    ['as exported', CLEAN],
    ['with a byte order mark and Windows line ends', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
    ['as Unicode text', Buffer.from(`\uFEFF${CLEAN.replaceAll(',', '\t')}`, 'utf16le')],
    [
      'with titles, empty rows and a total',
      `Refunds, November\n"Acme" Ltd\n\n${CLEAN},,,,\nTotal,,2814.50,,\nExported by Sam\n`,
    ],
    ['in full-width characters', CLEAN.replace('(UTC)', '（ＵＴＣ）').replace('1500', '１５００')],
    ['with its header again on a second page', CLEAN.replace('re_3', `${CLEAN.split('\n')[0]}\nre_3`)],
    [
      'from a German spreadsheet',
      `sep=;\nID ; CREATED (UTC);amount;currency;status;;\nre_1;02.11.2026 14:30;1.234,5;EUR;Succeeded;;
       re_2;13.11.2026 09:05;80;EUR;Failed\nre_3;20.11.2026;1.500;JPY;Pending`,
    ],
    [
      'from an American one, with refunds as negative sums among payments',
      `Type,Date,Transaction ID,Gross,Status\nPayment,11/1/26,ch_1,€2000.00,Completed
       Refund,11/2/26 2:30 PM,re_1,"(€1,234.50)",Completed\nRefund,11/13/26 9:05 AM,re_2,-€80.00,Denied
       Refund,11/20/26 12:00 AM,re_3,"-1,500 JPY",Pending`,
    ],
    [
      'in cents, with times in other forms',
      `refund_id|amount_cents|currency|created|status\nre_1|123450|EUR|2026-11-02T15:30:00+01:00|paid
       re_2|8000|EUR|Nov 13, 2026 9:05|canceled\nre_3|1500|JPY|46346|processing`,
    ],
  ])('%s', (_name, text) => {
    expect(read(text)).toEqual(expected);
  });
});

describe('what is ambiguous or wrong is named, with its line', () => {
  const file = (...rows: string[]) => ['id;amount;currency;date', ...rows].join('\n');
  test.each([
    [file('re_1;1.234;EUR'), /line 2: "1.234" can be read in two ways.*--decimal/],
    [file('re_1;1,234;KWD'), /line 2: "1,234" can be read in two ways/],
    [file('re_1;12.50;EUR', 're_2;12,50;EUR'), /line 3: "12,50" does not fit the file's decimal mark/],
    [file('re_1;12.50;EUR', 're_2;1.234;EUR'), /line 3: "1.234" has more than 2 decimals/],
    [file('re_1;5;EUR;01/02/2026'), /line 2: "01\/02\/2026" can be read in two ways.*--date-order/],
    [file('re_1;5;EUR;13/02/2026', 're_2;5;EUR;02/13/2026'), /line 3: .* does not fit the file's date order/],
    [file('re_1;5;EUR;2026-02-30'), /line 2: "2026-02-30" is not a date/],
    [file('re_1;5;EUR', 're_2;-5;EUR'), /line 3: -5 is negative, but 5 on line 2 is not/],
    [file('re_1;$5;'), /line 2: "\$5" has no currency/],
    [file('re_1;£5;EUR'), /line 2: "£5" is not in EUR/],
    [file('re_1;;EUR'), /line 2: "" is not an amount/],
    [file('re_1;5k;EUR'), /line 2: "5k" is not an amount/],
    [file('re_1;1.23E+03;EUR'), /line 2: a spreadsheet may have rounded/],
    [file(';5;EUR'), /line 2: has an amount and no id/],
    [file('re_1;5;EUR', 're_1;5;EUR'), /line 3: the id re_1 is also on line 2/],
    [file('8,81513E+15;5;EUR'), /line 2: a spreadsheet has rounded the id/],
    ['id,currency,amount\nre_1,EUR,12,50', /line 2: has more cells than the header/],
    ['id,amount,amount\nre_1,1,2', /line 1: two columns are called "amount"/],
    ['id,amount,currency,status\nre_1,1,EUR,erstattet', /line 2: the status "erstattet" is not known/],
    ['Nr;Betrag\n1;2', /The widest has: Nr, Betrag.*--column/],
    ['', /no line names both an id and an amount/],
  ])('%j', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  test('and an option settles it', () => {
    const options = {
      headings: { id: 'nr', amount: 'Betrag', status: '' },
      decimal: ',',
      dateOrder: 'dmy',
      currency: 'eur',
    };
    expect(read('Nr;Betrag;Date;Status\n7;1.234;01/02/2026;erstattet', options)).toEqual([
      { id: '7', money: { amount: 1234_00, currency: 'EUR' }, status: 'committed', at: Date.UTC(2026, 1, 1) },
    ]);
  });
});

test('the currency in a heading is found behind another word of three letters', () => {
  const [record] = read('id,Net (EUR)\nre_1,12.50\n', { headings: { amount: 'Net (EUR)' } });
  expect(record!.money).toEqual({ amount: 12_50, currency: 'EUR' });
});
