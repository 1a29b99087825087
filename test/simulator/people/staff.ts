import type { ApprovalRequest, Draft, Effect, TicketSummary } from '../../../dist/core/journal/view-types.js';
import type { Staff as Person, TicketRef } from '../../../dist/index.js';
import { FALSE_AMOUNT } from '../outside/model.ts';
import { LANDS_WITHIN_MS, SECRET } from '../outside/shop.ts';
import { insist, NO_WAIT } from '../platform/client.ts';
import { DAY, HOUR, MINUTE, SECOND, type Timer } from '../platform/clock.ts';
import type { World } from '../world.ts';

const ROLES = { ana: ['support'], bo: ['support'], cy: ['support', 'lead'], di: ['lead'], eve: ['lead'] };
type Name = keyof typeof ROLES;
const NAMES = Object.keys(ROLES) as Name[];
const ALL = { limit: 200 };

const person = (id: Name, tenant: string): Person => ({ kind: 'staff', tenant, id, roles: ROLES[id] });

/** The support team. They know of a ticket only what their four lists show. */
export class Staff {
  private nextRound: Timer | undefined;
  /** When an item that has been seen in a list is next looked at. */
  private readonly putOff = new Map<string, number>();
  private readonly world: World;

  constructor(world: World) {
    this.world = world;
  }

  /** Somebody will look at the lists before long. */
  alert(inMs = this.world.random.spread(3 * SECOND, 15 * MINUTE)): void {
    const { clock } = this.world;
    if (this.nextRound && this.nextRound.at <= clock.now + inMs) return;
    this.nextRound?.cancel();
    this.nextRound = clock.after(inMs, () => {
      this.nextRound = undefined;
      void insist(this.world, () => this.round());
    });
  }

  /** Somebody steps into a ticket that is in no queue. */
  async takeOver(ticket: TicketRef): Promise<void> {
    await insist(this.world, () => this.world.client.tickets.takeOver(ticket, this.as(ticket)));
  }

  /** Or deals with it beside the agent, without taking it over. */
  async stepIn(ticket: TicketRef): Promise<void> {
    await insist(this.world, () => this.answer(ticket));
  }

  private as({ tenant }: TicketRef, name: Name = this.world.random.pick(['ana', 'bo', 'cy'])) {
    return { approver: person(name, tenant), ...NO_WAIT };
  }

  private async round(): Promise<void> {
    const { client } = this.world;
    for (const each of await client.approvals.list({ ...ALL, roles: ['support', 'lead'] }))
      if (this.isDue(each.id, each.ticket, 2 * DAY)) await this.decide(each);
    for (const each of await client.drafts.list(ALL))
      if (this.isDue(each.id, each.ticket)) await this.review(each);
    for (const each of await client.effects.list({ ...ALL, needsAttention: true }))
      if (this.isDue(each.id, each.ticket)) await this.investigate(each);
    for (const each of await client.tickets.list({ ...ALL, status: 'with_people' }))
      if (this.isDue(each.id, each)) await this.attend(each);
  }

  /** Some items lie for long. One that is still there is looked at again, less and less often. */
  private isDue(id: string, ticket: TicketRef, longestMs = 4 * HOUR): boolean {
    const { clock, random, checks, startedAt } = this.world;
    if (!this.putOff.has(id) && random.chance(0.1))
      this.putOff.set(id, clock.now + random.spread(10 * MINUTE, longestMs));
    const leftMs = (this.putOff.get(id) ?? 0) - clock.now;
    if (leftMs <= 0) this.putOff.set(id, 0);
    this.alert(leftMs > 0 ? leftMs : Math.max(5 * MINUTE, (clock.now - startedAt) / 10));
    return leftMs <= 0 && !checks.isAwaited(ticket);
  }

  private async decide(request: ApprovalRequest): Promise<void> {
    const { random, client, checks, clock } = this.world;
    const { approvals } = client;
    // Now and then it is somebody who may not sign, or who already has.
    const entitled = NAMES.filter(
      (name) =>
        request.needs.some(({ role }) => ROLES[name].includes(role)) &&
        ![request.proposedBy, ...request.signatures.map(({ by }) => by)].some((by) => by?.id === name),
    );
    const options = this.as(
      request.ticket,
      random.pick(random.chance(0.05) || !entitled[0] ? NAMES : entitled),
    );
    const verb = random.weighted({ approve: 78, reject: 12, edit: 6, regret: 4 });
    if (verb === 'reject') {
      await approvals.reject(request, options);
      return;
    }
    if (verb === 'edit' && request.tool === 'refund') {
      const input = { ...request.input, cents: Math.ceil((request.input.cents as number) * 0.9) };
      checks.signed(request, options.approver, input);
      await approvals.edit(request, { ...options, input });
      return;
    }
    checks.signed(request, options.approver, request.input);
    await approvals.approve(request, options);
    if (verb !== 'regret') return;
    await clock.sleep(random.spread(10, 5 * SECOND));
    await approvals.revoke(request, options);
  }

  private async review(draft: Draft): Promise<void> {
    const { random, client } = this.world;
    const options = this.as(draft.ticket);
    if (random.chance(0.2)) {
      await client.drafts.drop(draft, options);
      return;
    }
    const text = draft.text.includes(FALSE_AMOUNT) ? 'We are sorry for the wait.' : undefined;
    await client.drafts.send(draft, { ...options, text });
  }

  /** They look into the provider's own books, once nothing can be on its way there any more. */
  private async investigate(effect: Effect): Promise<void> {
    const { random, client, shop, clock } = this.world;
    if (effect.status === 'sending' || clock.now < Date.parse(effect.updatedAt) + LANDS_WITHIN_MS) return;
    const options = this.as(effect.ticket);
    const verb = random.weighted({ settle: 8, recheck: 1, resend: 1 });
    if (verb !== 'settle') {
      await client.effects[verb](effect, options);
      return;
    }
    const truth = shop.ledger.get(effect.id)?.status;
    if (truth === 'pending') return;
    const status = truth === 'done' ? 'committed' : 'failed';
    await client.effects.settle(effect, { ...options, status, evidence: 'The provider’s dashboard' });
  }

  private async attend({ tenant, id, waitingSince, unread, updatedAt }: TicketSummary): Promise<void> {
    const {
      random,
      client: { tickets },
      clock,
    } = this.world;
    const ref = { tenant, id };
    if (waitingSince || unread > 0) return this.answer(ref);

    // The list says that nobody waits for them, so they only tidy up.
    if (clock.now < Date.parse(updatedAt) + MINUTE) return;
    await (random.chance(0.7) ? tickets.resolve(ref, this.as(ref)) : tickets.handBack(ref, this.as(ref)));
  }

  private async answer(ref: TicketRef): Promise<void> {
    const {
      random,
      client: { tickets },
      checks,
      clock,
      shop,
    } = this.world;
    const options = this.as(ref);

    const { seq: seen, conversation, principal } = await tickets.get(ref);
    checks.read(ref, conversation);
    // The customer may write while they type.
    await clock.sleep(random.spread(100, 20 * SECOND));
    const verb = random.weighted({
      reply: 50,
      handBack: 22,
      propose: 10,
      read: 6,
      note: 4,
      assign: 4,
      bulk: 2,
      close: 2,
    });
    if (verb === 'handBack') await tickets.handBack(ref, options);
    if (verb === 'bulk') await tickets.handBackAll({ handedOverFor: 'outage' }, options);
    if (verb === 'read') await tickets.markRead(ref, { ...options, seen });
    if (verb === 'note') await tickets.note(ref, { ...options, text: SECRET });
    if (verb === 'assign') await tickets.assign(ref, { ...options, assignee: options.approver.id });
    if (verb === 'close') await tickets.cancel(ref, options);
    if (verb === 'propose') {
      const order = [...shop.orders.values()].find(({ customer }) => customer === principal.id)?.id ?? 'none';
      const input = { order, cents: random.pick([15_00, 60_00, 210_00]) };
      await tickets.propose(ref, { ...options, seen, tool: 'refund', input });
    }
    if (verb === 'reply' || verb === 'propose')
      await tickets.reply(ref, { ...options, seen, text: 'We have looked into this for you.' });
  }
}
