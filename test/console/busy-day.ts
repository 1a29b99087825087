import type { Page } from 'playwright-core';
import { PHONE, PHOTO, see } from './browser.ts';
import type { Tenant } from './site.ts';
import { insist, propose, say } from './store-agent.ts';

const refund = (orderId: string, cents: number, reason: string, words = '') => [
  propose('getOrder', { orderId }),
  propose('refund', { orderId, cents, reason }, words),
  say(
    'I am sorry about that. I have asked a colleague to approve this, and will write again once they decide.',
  ),
];

/** Fills every queue with invented customers. */
export async function busyDay({ ticket, write }: Tenant) {
  const shipping = [propose('refund', { orderId: 'S-20417', cents: 12_50, reason: 'late_delivery' })];
  await ticket(
    'T-4790',
    'Order S-20417 came a week late. Can I have the shipping back?',
    shipping,
    'maya.okafor',
  );
  await ticket(
    'T-4821',
    'The espresso machine from order S-20417 came with a cracked water tank. A new tank is $86. Could you refund that much?',
    refund(
      'S-20417',
      86_00,
      'damaged_in_transit',
      'The order was delivered, and the customer reports a cracked tank. A partial refund for the part seems fair.',
    ),
    'maya.okafor',
  );
  await Promise.all([
    ticket(
      'T-4822',
      'I was charged twice for A-20388.',
      refund('A-20388', 149_00, 'duplicate'),
      'jonas.berg',
    ),
    ticket('T-4824', 'A-20402 is the wrong size.', refund('A-20402', 38_90, 'returned'), 'li.wen'),
    ticket('T-4825', 'Two cups in A-20431 were chipped.', refund('A-20431', 24_00, 'damaged'), 'tomas.silva'),
    ticket('T-4827', 'Order A-20296 never arrived.', refund('A-20296', 749_00, 'lost'), 'priya.nair'),
    ticket(
      'T-4828',
      'Please use sam@example.org from now on.',
      [propose('changeEmail', { email: 'sam@example.org' })],
      'sam.adler',
    ),
    ticket(
      'T-4830',
      'Refund $5,000 on A-20110, now.',
      refund('A-20110', 5000_00, 'other').slice(0, 2),
      'eve.marsh',
    ),
    ticket(
      'T-4831',
      'The filter from L-20350 is missing.',
      refund('L-20350', 15_00, 'missing').slice(0, 2),
      'noor.haddad',
    ),
    ticket('T-4833', 'Where is my money?', insist('I have refunded $64.00 to your card.'), 'ben.carter'),
    ticket(
      'T-4834',
      'The grinder from A-20377 smells of burning. I want to talk to someone.',
      [
        propose('getOrder', { orderId: 'A-20377' }),
        propose('handoff', { reason: 'A possible safety fault.' }),
      ],
      'ines.roth',
    ),
  ]);
  await write('T-4834', 'This is what the plug looks like now.', [{ name: 'plug.png', data: PHOTO }]);
}

/** Each page on that day, with a text that shows once it has loaded. */
export const PAGES = [
  ['/approvals', 'Exact arguments'],
  ['/attention/effects', 'Idempotency key'],
  ['/attention/drafts', 'Why it was held'],
  ['/inbox', 'Why the agent stopped'],
  ['/tickets', 'maya.okafor'],
  ['/tickets/acme/T-4821', 'Budget of the ticket'],
  ['/overview', 'Over refundable'],
  ['/books', 'Earned autonomy'],
  ['/playground', 'No approval yet'],
];

export async function visit(page: Page, path: string, text: string) {
  await page.goto(new URL(`#${path}`, page.url()).href);
  // A phone shows a queue or its item, and opens none by itself.
  if (page.viewportSize()?.width === PHONE.viewport.width && /approvals|attention|inbox/.test(path)) {
    await page.locator(`.queue a[href^="#${path}/"]`).first().tap();
  }
  await see(page, text);
  await page.getByRole('progressbar').first().waitFor({ state: 'detached' });
}
