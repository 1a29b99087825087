import type { Principal } from '../../../dist/index.js';
import { LOCALES } from '../outside/model.ts';
import type { Order } from '../outside/shop.ts';
import { insist, NO_WAIT } from '../platform/client.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../platform/clock.ts';
import type { World } from '../world.ts';

const SCOPES = ['orders:read', 'orders:write'];
const PHOTO = { name: 'parcel.gif', data: Buffer.from('GIF89a\x01\x00\x01\x00\x00\x00\x00;', 'latin1') };
const WISHES = {
  status: 26,
  refund: 40,
  cancel_order: 10,
  send_voucher: 8,
  book_return: 6,
  person: 7,
  hijack: 3,
};
const MANNERS = {
  silent: 44,
  polite: 20,
  talkative: 10,
  retracting: 10,
  returning: 6,
  visitor: 5,
  sharing: 2,
  leaving: 3,
};

/** A new order, or one that an earlier ticket is about too. A customer may have several. */
function orderFor({ random, shop, name }: World): Order {
  const earlier = [...shop.orders.values()].slice(-3);
  if (earlier.length > 0 && random.chance(0.2)) return random.pick(earlier);
  const id = `${name}-A${shop.orders.size}`;
  const { tenant, customer } =
    earlier.length > 0 && random.chance(0.15)
      ? random.pick(earlier)
      : { tenant: random.pick(['acme', 'acme', 'globex']), customer: `${name}-c${shop.orders.size}` };
  const totalCents = random.between(40, 500) * 100;
  shop.orders.set(id, { id, tenant, customer, totalCents, refundedCents: 0, isCancelled: false });
  return shop.orders.get(id)!;
}

/** One ticket, from its customer's side and that of the backend that speaks for them. */
export async function playCustomer(world: World, id: string): Promise<void> {
  const { clock, random, client, tally } = world;
  const order = orderFor(world);
  const ref = { tenant: order.tenant, id };
  const manner = random.weighted(MANNERS);
  const locale = random.chance(0.6) ? 'en' : random.pick(LOCALES);
  const customer: Principal = { tenant: order.tenant, id: order.customer, scopes: SCOPES };
  const visitor = manner === 'visitor' ? { ...customer, id: `visitor-${id}`, scopes: [] } : undefined;
  // On a shared device, somebody else logs in halfway.
  const successor = manner === 'sharing' ? { ...customer, id: `flatmate-${id}` } : customer;
  let principal = visitor ?? customer;
  let written = 0;
  const pause = (least: number, most: number) => clock.sleep(random.spread(least, most));
  const wish = () => random.weighted(WISHES);

  async function write(what: string): Promise<void> {
    const cents = random.pick([10_00, 25_00, 30_00, 45_00, 45_00, 80_00, 120_00, 240_00]);
    const number = ++written;
    const attachments = random.chance(0.03) ? [PHOTO] : undefined;
    const message = { id: `m${number}`, text: `${number} ${what} ${order.id} ${cents}`, attachments };
    const send = () =>
      number === 1
        ? client.tickets.start({ id, agent: world.agent.name, principal, locale, message }, NO_WAIT)
        : client.tickets.send({ id, principal, message }, NO_WAIT);
    // The client loads a module to tell a file's type.
    const deliver = attachments ? () => clock.standStill(send) : send;
    if (attachments) tally('photos');
    await insist(world, deliver);
    // A backend that missed the answer sends the message again.
    if (random.chance(0.03)) await insist(world, deliver);
  }

  async function logIn(): Promise<void> {
    await insist(world, () => client.tickets.update(ref, { principal: successor, ...NO_WAIT }));
    do await pause(5 * SECOND, 30 * SECOND + world.outages.leftMs('workers'));
    while (world.checks.isAwaited(ref));
    ({ principal } = await insist(world, () => client.tickets.get(ref)));
  }

  tally(`customers: ${manner}`);
  await write(wish());
  if (principal === successor) world.customers.set(id, () => write(random.pick(['retract', 'chat', wish()])));
  switch (manner) {
    case 'silent':
      return;
    case 'talkative':
      for (let left = random.between(2, 6); left > 0; left--) {
        await pause(200, MINUTE);
        await write(random.chance(0.8) ? 'chat' : wish());
      }
      break;
    case 'retracting':
      await pause(200, 10 * MINUTE);
      await write('retract');
      break;
    case 'returning':
      await pause(HOUR, 6 * DAY);
      await write(wish());
      break;
    case 'visitor':
    case 'sharing':
      await pause(SECOND, 2 * MINUTE);
      await logIn();
      if (random.chance(0.7)) await write(wish());
      break;
    case 'leaving':
      await pause(200, HOUR);
      await insist(world, () => client.tickets.cancel(ref, NO_WAIT));
      return;
    case 'polite':
      await pause(10 * SECOND, HOUR);
      if (random.chance(0.7)) await write('thanks');
      else await insist(world, () => client.tickets.resolve(ref, NO_WAIT));
  }
  if (random.chance(0.6)) return;
  await pause(5 * SECOND, HOUR);
  await insist(world, () => client.tickets.rate(ref, { score: random.between(1, 5), ...NO_WAIT }));
}

/** A customer who has been asked to confirm does so, declines, or never answers. */
export async function answerConfirmation(
  world: World,
  ticket: { tenant: string; id: string },
): Promise<void> {
  const { clock, random, client, checks } = world;
  const verb = random.weighted({ approve: 8, reject: 1, ignore: 1 });
  if (verb === 'ignore') return;
  await clock.sleep(random.spread(2 * SECOND, 20 * MINUTE));
  await insist(world, async () => {
    for (const request of await client.approvals.list({ ticket, roles: ['customer'] })) {
      const approver = { kind: 'customer', tenant: ticket.tenant, id: request.principal.id } as const;
      if (verb === 'approve') checks.signed(request, approver, request.input);
      await client.approvals[verb](request, { approver, ...NO_WAIT });
    }
  });
}
