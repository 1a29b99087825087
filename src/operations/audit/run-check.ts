import { z } from 'zod';
import type { CallEvent } from './log.ts';

export interface Fault {
  /** `incomplete`: nothing contradicts, but something that a check needs was not logged. */
  kind: 'violation' | 'incomplete';
  field: string;
  message: string;
}

export const violation = (field: string, message: string): Fault => ({ kind: 'violation', field, message });
export const incomplete = (field: string, message = 'is missing'): Fault => ({
  kind: 'incomplete',
  field,
  message,
});

const BOUND_FIELDS = ['principal', 'tool', 'digest'] as const;

interface Approval {
  id: string;
  request: CallEvent;
  grant?: CallEvent;
}

interface Call {
  /** Each field's first value, which every later event of the call must repeat. */
  bound: Partial<Record<(typeof BOUND_FIELDS)[number], Sighting>>;
  /** Line numbers. */
  denied?: number;
  authorized?: number;
  executed?: number;
  /** The latest request, which supersedes the others. */
  demanded?: Approval;
  used?: string;
}

type Sighting = { value: string; line: number };

const zonedTime = z.iso.datetime({ offset: true });

/** Holds one run's events, in order, to the promises: one principal, an allow before each call, one approval, at most once. */
export class RunCheck {
  readonly #calls = new Map<string, Call>();
  readonly #approvals = new Map<string, Approval>();
  #principal: Sighting | undefined;
  #seq = 0;
  #strayAfter: number | undefined;

  get calls(): number {
    return this.#calls.size;
  }

  requestOf(grant: CallEvent): CallEvent | undefined {
    return this.#approvals.get(this.#approvalId(grant) ?? '')?.request;
  }

  /** Calls that begin after this are the new principal's. Earlier ones keep theirs. */
  changePrincipal(value: unknown, line: number): void {
    if (typeof value === 'string') this.#principal = { value, line };
  }

  /** An event that names no approval still answers to the one that its call asked for. */
  #approvalId({ approval_id, call_id }: CallEvent): string | undefined {
    return approval_id ?? this.#calls.get(call_id)?.demanded?.id;
  }

  *check(event: CallEvent, line: number): Generator<Fault> {
    const call = this.#calls.get(event.call_id) ?? { bound: {} };
    this.#calls.set(event.call_id, call);
    yield* this.#bind(call, event, line);
    if (event.event === 'tool_denied') {
      if (call.executed) yield violation('event', `denied, though it ran on line ${call.executed}`);
      call.denied ??= line;
    } else if (event.event === 'approval_requested') yield* this.#request(call, event);
    else if (event.event === 'approval_granted') yield* this.#grant(event);
    else if (event.event === 'tool_authorized') yield* this.#authorize(call, event, line);
    else if (event.event === 'tool_executed') yield* this.#execute(call, event, line);
  }

  /** Other producers may number their lines as they like, so a gap counts only once the run ends as an export's does. */
  count(seq: unknown): void {
    if (seq === this.#seq + 1) this.#seq = seq;
    else this.#strayAfter ??= this.#seq;
  }

  *end(events: unknown): Generator<Fault> {
    if (typeof events !== 'number') return;
    if (this.#strayAfter !== undefined)
      yield violation('seq', `an event was cut, repeated or moved after number ${this.#strayAfter}`);
    else if (events !== this.#seq) yield violation('events', `is ${events}, but the run has ${this.#seq}`);
  }

  *#bind(call: Call, event: CallEvent, line: number): Generator<Fault> {
    for (const field of BOUND_FIELDS) {
      const value = event[field];
      if (value === undefined) {
        yield incomplete(field);
        continue;
      }
      const seen = { value, line };
      const first = (call.bound[field] ??= field === 'principal' ? (this.#principal ??= seen) : seen);
      if (first.value !== value)
        yield violation(field, `is ${value}, but was ${first.value} on line ${first.line}`);
    }
  }

  *#request(call: Call, request: CallEvent): Generator<Fault> {
    if (request.approval_id === undefined) yield incomplete('approval_id');
    const id = request.approval_id ?? `(of call ${request.call_id})`;
    const approval = this.#approvals.get(id) ?? { id, request };
    this.#approvals.set(id, approval);
    const first = approval.request;
    if (first.call_id !== request.call_id) return yield belongsElsewhere(approval);
    if (first.expires_at !== request.expires_at)
      yield violation('expires_at', `approval ${id} was first requested until ${first.expires_at}`);
    call.demanded = approval;
  }

  *#grant(grant: CallEvent): Generator<Fault> {
    if (grant.approver === undefined) yield incomplete('approver');
    const id = this.#approvalId(grant);
    const approval = this.#approvals.get(id ?? '');
    if (!approval)
      yield violation('approval_id', `approval ${id ?? '(no id)'} was granted without a request`);
    else if (approval.request.call_id !== grant.call_id) yield belongsElsewhere(approval);
    else approval.grant = grant;
  }

  *#authorize(call: Call, event: CallEvent, line: number): Generator<Fault> {
    if (call.denied) yield violation('event', `allowed, though it was denied on line ${call.denied}`);
    call.authorized = line;
    yield* this.#use(call, event);
  }

  *#execute(call: Call, event: CallEvent, line: number): Generator<Fault> {
    if (call.executed) yield violation('event', `ran again, after running on line ${call.executed}`);
    else if (call.denied) yield violation('event', `ran, though it was denied on line ${call.denied}`);
    else if (!call.authorized) yield violation('event', 'ran without an earlier tool_authorized');
    call.executed ??= line;
    // The allow uses an approval up, so a send may land after its expiry.
    if ((this.#approvalId(event) ?? call.used) !== call.used) yield* this.#use(call, event);
  }

  *#use(call: Call, event: CallEvent): Generator<Fault> {
    const id = this.#approvalId(event);
    if (id === undefined) return;
    call.used = id;
    const approval = this.#approvals.get(id);
    if (!approval?.grant) return yield violation('approval_id', `approval ${id} was not granted`);
    if (approval.request.call_id !== event.call_id) return yield belongsElsewhere(approval);
    if (approval !== call.demanded)
      yield violation('approval_id', `approval ${id} was superseded by ${call.demanded?.id}`);
    yield* checkExpiry(approval, event);
  }
}

function belongsElsewhere({ id, request }: Approval): Fault {
  return violation('approval_id', `approval ${id} covers only call ${request.call_id}`);
}

/** A time without a zone is not guessed at. */
export function timeOf(text: string | undefined): number | undefined {
  const iso = text
    ?.trim()
    .replace(' ', 'T')
    .replace(/([+-]\d\d)(\d\d)$/, '$1:$2');
  return iso !== undefined && zonedTime.safeParse(iso).success ? Date.parse(iso) : undefined;
}

function* checkExpiry({ id, request, grant }: Approval, use: CallEvent): Generator<Fault> {
  const unreadable = `is missing, or no ISO 8601 time with a zone, so the expiry of approval ${id} is unchecked`;
  const expiresAt = timeOf(request.expires_at);
  if (expiresAt === undefined) return yield incomplete('expires_at', unreadable);
  if (timeOf(use.at) === undefined) yield incomplete('at', unreadable);
  const late = [use, grant].find((event) => (timeOf(event?.at) ?? expiresAt) > expiresAt);
  if (late)
    yield violation(
      'expires_at',
      `approval ${id} expired at ${request.expires_at}, before ${late.event} at ${late.at}`,
    );
}
