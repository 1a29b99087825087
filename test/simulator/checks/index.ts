import type { JournalEvent } from '../../../dist/core/journal/events.js';
import type { ApprovalRequest, ConversationEntry } from '../../../dist/core/journal/view-types.js';
import type { Approver, JsonObject, Message, TicketRef } from '../../../dist/index.js';
import type { Signalled } from '../../../dist/workflows/protocol.js';
import { type Entry, PLANTED_BUG, SECRET, type Send } from '../outside/shop.ts';
import { type Client, clientOn } from '../platform/client.ts';
import { SECOND } from '../platform/clock.ts';
import type { World } from '../world.ts';
import { checkEffectEvent, checkLanding, checkSend } from './effects.ts';
import { checkLists, checkMove } from './moves.ts';
import { checkBudget, checkPatience, checkResumed, checkSilence } from './patience.ts';
import { checkLastWords, checkReply } from './replies.ts';
import { type Check, type Violation, Watched } from './watched.ts';

const AT_REST_AFTER_MS = 5 * SECOND;

/** Is told all that happens in a world, and holds it against the promises. */
export class Checks {
  readonly violations: Violation[] = [];
  readonly tickets = new Map<string, Watched>();
  readonly client: Client;
  private readonly world: World;

  constructor(world: World) {
    this.world = world;
    this.client = clientOn(world, world.storage.direct);
  }

  fail(check: Check, ticket: string, detail: string): void {
    if (!this.violations.some((each) => each.check === check && each.ticket === ticket))
      this.violations.push({ check, ticket, detail, at: this.world.clock.now });
  }

  of(ticket: TicketRef | string): Watched {
    const [tenant = '', id = ''] =
      typeof ticket === 'string' ? ticket.split('/') : [ticket.tenant, ticket.id];
    if (!this.tickets.has(id)) this.tickets.set(id, new Watched(this.world, { tenant, id }));
    return this.tickets.get(id)!;
  }

  /** An input to the ticket has no answer yet. */
  isAwaited(ref: TicketRef): boolean {
    return this.of(ref).awaited.size > 0;
  }

  acknowledged(key: string, input: Signalled): void {
    const ticket = this.of(key);
    const id =
      input.kind === 'message' ? `message ${(input.message as { id: string }).id}` : (input.id as string);
    if (!ticket.answered.has(id) && !ticket.awaited.has(id)) ticket.awaited.set(id, this.world.clock.now);
  }

  signed({ ticket, id }: ApprovalRequest, by: Approver, input: JsonObject): void {
    this.of(ticket).signatures.push({ requestId: id, by, input });
  }

  read(ref: TicketRef, conversation: readonly ConversationEntry[]): void {
    for (const { text } of conversation) this.of(ref).seen.add(text);
  }

  /** `customer` is whom the ticket acted for when the attempt began. */
  shown(ref: TicketRef, customer: string, messages: readonly Message[]): void {
    const ticket = this.of(ref);
    for (const message of messages) {
      const text = message.role === 'result' ? message.content : message.text;
      if (message.role === 'customer') ticket.seen.add(text);
      const order = this.world.shop.orders.get(/"id":"([^"]+)","totalCents"/.exec(text)?.[1] ?? '');
      if (text.includes(SECRET) || (order && order.customer !== customer))
        ticket.fail('leak', `the model was shown ${text}`);
    }
  }

  called(ref: TicketRef, kind: 'model' | 'lookup'): void {
    const ticket = this.of(ref);
    if (--ticket.credit[kind] < 0)
      ticket.fail('budget', `a ${kind} call was made that the journal never counted`);
  }

  sent(send: Send): void {
    checkSend(this.of(send.ticket), send);
  }

  landed(entry: Entry): void {
    checkLanding(this.of(entry.ticket), entry);
  }

  /** Any error but an outage's or the shop's own is the engine's. */
  logged({ ticket = '', error }: { ticket?: string; error?: string }): void {
    if (error && !/connection refused|Temporal is away/.test(error) && !error.includes(PLANTED_BUG))
      this.of(ticket).fail('engine error', error);
  }

  committed(key: string, events: readonly JournalEvent[]): void {
    const ticket = this.of(key);
    for (const event of events) {
      if (event.seq !== ticket.events.length + 1)
        ticket.fail('lost input', `event ${event.seq} is out of order`);
      this.noteAnswer(ticket, event);
      checkEffectEvent(ticket, event);
      checkPatience(ticket, event);
      if (event.type === 'reply_composed') checkReply(ticket, event);
      ticket.add(event);
    }
    checkBudget(ticket);
    checkMove(ticket);
    ticket.audit?.cancel();
    if (ticket.customer)
      ticket.audit = this.world.clock.after(AT_REST_AFTER_MS, () => void checkLists(ticket));
  }

  /** Once every outage is over and everybody has done what their lists ask of them. */
  ended(): void {
    for (const ticket of this.tickets.values()) {
      for (const id of ticket.awaited.keys()) ticket.fail('lost input', `${id} was never answered`);
      checkResumed(ticket);
      checkSilence(ticket);
      const isOver = ticket.isResolved || ticket.holder === 'nobody';
      if (isOver && ticket.openActions.length + ticket.openEffects.length === 0) checkLastWords(ticket);
      else ticket.fail('no end', `its last event is ${ticket.events.at(-1)?.type}`);
    }
  }

  private noteAnswer(ticket: Watched, event: JournalEvent): void {
    if (event.type === 'input_answered' && event.kind === 'message') {
      if (event.result !== 'accepted' && ticket.holder !== 'nobody')
        ticket.fail('lost input', `a message was refused as ${event.reason}`);
      // A refusal does not say which message it is about, and they are taken in order.
      const [oldest = ''] = [...ticket.awaited.keys()].filter((id) => id.startsWith('message'));
      if (event.result !== 'accepted') ticket.awaited.delete(oldest);
    } else if (event.type === 'input_answered' || event.type === 'message_received') {
      const id = event.type === 'input_answered' ? event.inputId : `message ${event.body.id}`;
      if (ticket.answered.has(id)) ticket.fail('lost input', `${id} was handled twice`);
      if (
        event.type === 'input_answered' &&
        /^(unprocessable|malformed|invalid_signature)$/.test(event.reason ?? '')
      )
        ticket.fail('lost input', `a sound input was refused as ${event.reason}`);
      // A fact that was refused may be sent again under its id.
      if (event.type !== 'input_answered' || event.kind !== 'fact' || event.result === 'accepted')
        ticket.answered.add(id);
      ticket.awaited.delete(id);
    }
  }
}
