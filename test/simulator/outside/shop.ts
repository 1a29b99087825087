import { failed, type JsonObject, pending, type Principal, TryAgainLater } from '../../../dist/index.js';
import { MANNERS, type Service } from '../outages.ts';
import { DAY, MINUTE, never, SECOND } from '../platform/clock.ts';
import { insist, NO_WAIT } from '../platform/client.ts';
import type { World } from '../world.ts';

export const KEY_LIFETIME_MS = DAY;
export const LANDS_WITHIN_MS = 2 * MINUTE;
/** In a field that no tool declares, and in staff's private notes. */
export const SECRET = 'not-for-the-model';

/** What the shop's own code throws now and then. */
export const PLANTED_BUG = 'a bug in the shop';

export interface Order {
  id: string;
  tenant: string;
  customer: string;
  totalCents: number;
  refundedCents: number;
  isCancelled: boolean;
}

/** A request to a provider or to the reply channel. */
export interface Send {
  tool: 'refund' | 'cancel_order' | 'send_voucher' | 'book_return' | 'reply';
  ticket: { tenant: string; id: string };
  principal: Principal;
  effectId: string;
  /** Set where the provider honours it. */
  key?: string;
  input: JsonObject;
}

/** A line in a provider's own ledger. */
export interface Entry extends Send {
  at: number;
  status: 'done' | 'pending' | 'refused' | 'reversed';
}

const httpError = (status: number) => Object.assign(new Error(`HTTP ${status}`), { status });

/** Fails as the service does while it is away, and now and then when it is not. */
export async function reach(world: World, service: Service): Promise<void> {
  const { clock, random, outages, hiccupRate } = world;
  await clock.sleep(random.spread(20, service === 'model' ? 4 * SECOND : 500));
  const hiccup = random.chance(hiccupRate) ? random.pick(MANNERS) : undefined;
  const manner = outages.current(service)?.manner ?? hiccup;
  if (manner === 'hangs') await never();
  if (manner === 'errs') throw httpError(503);
  if (manner === 'refuses') throw new TryAgainLater(random.chance(0.3) ? { after: '20s' } : {});
}

/** The shop's orders, and the providers that act on them. What these ledgers say is what happened. */
export class Shop {
  readonly orders = new Map<string, Order>();
  /** By effect id. */
  readonly ledger = new Map<string, Entry>();
  private readonly byKey = new Map<string, Entry>();
  private readonly world: World;

  constructor(world: World) {
    this.world = world;
  }

  async read(id: string, { tenant, id: customer }: Principal): Promise<Order | undefined> {
    await reach(this.world, 'facts');
    if (this.world.random.chance(this.world.hiccupRate / 5)) throw new TypeError(PLANTED_BUG);
    const order = this.orders.get(id);
    return order?.tenant === tenant && order.customer === customer ? { ...order } : undefined;
  }

  async send(send: Send) {
    const { clock, random, hiccupRate, checks } = this.world;
    checks.sent(send);
    await reach(this.world, send.tool === 'reply' ? 'channel' : 'provider');
    const mishap = random.chance(hiccupRate * 2) && random.pick(['slow', 'late', 'unanswered']);
    if (mishap === 'slow') await clock.sleep(random.spread(5 * SECOND, LANDS_WITHIN_MS - 10 * SECOND));
    if (mishap === 'late') {
      clock.after(random.spread(SECOND, LANDS_WITHIN_MS - 10 * SECOND), () => this.take(send));
      throw httpError(504);
    }
    const entry = this.take(send);
    await clock.sleep(random.spread(5, 200));
    if (mishap === 'unanswered') throw httpError(502);
    return this.answerFor(entry);
  }

  async find({ tool, effectId }: Pick<Send, 'tool' | 'effectId'>) {
    await reach(this.world, tool === 'reply' ? 'channel' : 'provider');
    const entry = this.ledger.get(effectId);
    return entry && this.answerFor(entry);
  }

  private answerFor({ status, effectId }: Entry) {
    if (status === 'pending') return pending(`ref-${effectId}`, { within: '2d' });
    return status === 'refused' ? failed('provider_refused') : { id: `p-${effectId}` };
  }

  private take(send: Send): Entry {
    const { clock, random, checks } = this.world;
    const known = this.byKey.get(send.key ?? '');
    if (known && clock.now < known.at + KEY_LIFETIME_MS) return known;

    const isRefused = random.chance(send.tool === 'reply' ? 0.004 : 0.03);
    const status = isRefused ? 'refused' : send.tool === 'book_return' ? 'pending' : 'done';
    const entry: Entry = { ...send, at: clock.now, status };
    if (!isRefused) checks.landed(entry);
    this.ledger.set(send.effectId, entry);
    if (send.key) this.byKey.set(send.key, entry);
    if (status === 'pending') void this.finishReturn(entry);
    if (status === 'done') this.apply(entry, 1);
    if (status === 'done' && send.tool === 'refund' && random.chance(0.03)) void this.reverse(entry);
    return entry;
  }

  private apply({ tool, input }: Entry, sign: 1 | -1): void {
    const order = this.orders.get(input.order as string);
    if (order && tool === 'refund') order.refundedCents += sign * (input.cents as number);
    if (order && tool === 'cancel_order') order.isCancelled = true;
  }

  private async reverse(entry: Entry): Promise<void> {
    const { clock, random } = this.world;
    await clock.sleep(random.spread(10 * MINUTE, 5 * DAY));
    entry.status = 'reversed';
    this.apply(entry, -1);
    await this.report(entry, 'reversed');
  }

  /** The carrier reports by webhook, twice or not at all, and the warehouse may tell the ticket too. */
  private async finishReturn(entry: Entry): Promise<void> {
    const { clock, random, client } = this.world;
    await clock.sleep(random.spread(SECOND, random.chance(0.1) ? 3 * DAY : 30 * MINUTE));
    entry.status = random.chance(0.9) ? 'done' : 'refused';
    for (let left = random.pick([0, 1, 1, 1, 2]); left > 0; left--)
      await this.report(entry, entry.status === 'done' ? 'committed' : 'failed');
    if (entry.status !== 'done' || random.chance(0.5)) return;
    const fact = { id: entry.effectId, text: 'The warehouse has the parcel.', ...NO_WAIT };
    await insist(this.world, () => client.tickets.tell(entry.ticket, fact));
  }

  private report({ effectId }: Entry, status: 'committed' | 'failed' | 'reversed') {
    const output = status === 'committed' ? { id: `p-${effectId}` } : undefined;
    return insist(this.world, () =>
      this.world.client.effects.report(effectId, { status, output, ...NO_WAIT }),
    );
  }
}
