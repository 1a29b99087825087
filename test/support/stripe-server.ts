// A local server that keeps Stripe's documented contract for charges and refunds, faults included.
//
// In a test: `await startStripeServer()`. Any process reaches it with `stripeClient(url)`.
// On its own: `node --import tsx test/support/stripe-server.ts [PORT]` prints its URL. POST a JSON array
// of arguments to /_control/NAME to call any method of `StripeAccount`.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { fileURLToPath } from 'node:url';
import Stripe from 'stripe';
import { listen, sendJson } from './loopback.ts';

const API_KEY = 'sk_test_local';

/** What can go wrong with one request to create a refund. */
export type StripeFault =
  | 'drop_before' // the connection closes, and nothing was done
  | 'drop_after' // the refund is made, and the connection closes without an answer
  | 'error_before' // a cached 500, and nothing was done
  | 'error_after' // a cached 500, though the refund was made
  | 'error_then_late' // a cached 500; the refund is made at `finishLateWork()`
  | 'hold' // the key is in use, and the refund unmade, until `finishLateWork()`
  | 'rate_limit' // 429, not cached
  | 'forbidden' // 403, not cached
  | 'pending'; // the refund starts as pending

type Answer = { status: number; body: unknown; headers?: Record<string, string> };
type Charge = ReturnType<typeof newCharge>;
interface Refund {
  id: string;
  object: 'refund';
  charge: string;
  amount: number;
  currency: string;
  status: string;
  failure_reason?: string;
  metadata: Record<string, string>;
  created: number;
  transfer_reversal: string | null;
}

const ok = (body: unknown): Answer => ({ status: 200, body: structuredClone(body) });
const problem = (status: number, code?: string, type = 'invalid_request_error'): Answer => ({
  status,
  body: { error: { type, code, message: code ?? type } },
});
const SERVER_ERROR = { ...problem(500, undefined, 'api_error'), headers: { 'stripe-should-retry': 'false' } };

const newCharge = (id: string, amount: number) => ({
  id,
  object: 'charge',
  customer: null as string | null,
  amount,
  amount_captured: amount,
  amount_refunded: 0,
  currency: 'usd',
  status: 'succeeded',
  captured: true,
  disputed: false,
  transfer_data: null as { destination: string } | null,
  application_fee_amount: null as number | null,
  description: null as string | null,
  created: 1_767_225_600,
  payment_method_details: { type: 'card', card: { brand: 'visa', last4: '4242' } },
});

export class StripeAccount {
  /** Called as each refund is made, before any answer leaves. */
  onRefund?: (refund: Refund) => void;
  #charges = new Map<string, Charge>();
  /** False for a restricted key without that right. */
  mayReadDisputes = true;
  #refunds: Refund[] = [];
  #disputes: { id: string; charge: string; status: string; is_charge_refundable: boolean }[] = [];
  #feesRefunded = new Map<string, number>();
  #keys = new Map<string, { params: string; answer?: Answer }>();
  #faults = new Map<string, StripeFault[]>();
  #late: { charge: string; work: () => void }[] = [];
  #sends: { charge: string; key: string }[] = [];
  #unreadable = new Map<string, number>();

  addCharge({ id = `ch_${this.#charges.size + 1}`, amount = 100_00, ...fields }: Partial<Charge> = {}) {
    this.#charges.set(id, { ...newCharge(id, amount), ...fields });
    return id;
  }

  addDispute(charge: string, status: string) {
    this.#charges.get(charge)!.disputed = true;
    const is_charge_refundable = status === 'won' || status.startsWith('warning_');
    this.#disputes.push({ id: `dp_${this.#disputes.length + 1}`, charge, status, is_charge_refundable });
  }

  /** How much of its application fee the platform has given back. */
  feeRefunded(charge: string) {
    return this.#feesRefunded.get(charge) ?? 0;
  }

  /** Refunds as someone would in the dashboard. */
  addRefund(charge: string, amount: number) {
    return this.#execute(new URLSearchParams({ charge, amount: `${amount}` })).body;
  }

  /** Each of the next requests to refund `charge` meets one of these faults. */
  inject(charge: string, ...faults: StripeFault[]) {
    this.#faults.set(charge, [...(this.#faults.get(charge) ?? []), ...faults]);
  }

  /** The next `times` reads of this charge, or of a list by this customer or charge, answer 503. */
  failReads(id: string, times: number) {
    this.#unreadable.set(id, times);
  }

  finishLateWork(charge: string) {
    const due = this.#late.filter((each) => each.charge === charge);
    this.#late = this.#late.filter((each) => !due.includes(each));
    for (const { work } of due) work();
  }

  /** As after 24 hours: the same key would refund again. */
  forgetKeys() {
    this.#keys.clear();
  }

  setRefundStatus(id: string, status: string, failureReason?: string) {
    const refund = this.#refunds.find((each) => each.id === id)!;
    if (['failed', 'canceled'].includes(status))
      this.#charges.get(refund.charge)!.amount_refunded -= refund.amount;
    return structuredClone(Object.assign(refund, { status, failure_reason: failureReason }));
  }

  /** Every refund made, oldest first. */
  refunds(charge?: string) {
    return this.#refunds.filter((each) => !charge || each.charge === charge);
  }

  /** The idempotency key of every request to refund `charge`. */
  sends(charge: string) {
    return this.#sends.filter((each) => each.charge === charge).map((each) => each.key);
  }

  read(url: URL): Answer {
    const [, , kind, id] = url.pathname.split('/');
    const field = kind === 'charges' ? 'customer' : 'charge';
    const owner = url.searchParams.get(field);
    const outages = this.#unreadable.get(id ?? owner ?? '') ?? 0;
    if (outages > 0) {
      this.#unreadable.set(id ?? owner ?? '', outages - 1);
      return problem(503, undefined, 'api_error');
    }

    if (kind === 'disputes' && !this.mayReadDisputes) return problem(403);
    const all: { id: string; created?: number }[] =
      kind === 'charges' ? [...this.#charges.values()] : kind === 'disputes' ? this.#disputes : this.#refunds;
    if (id) {
      const found = all.find((each) => each.id === id);
      return found ? ok(found) : problem(404, 'resource_missing');
    }
    const limit = Number(url.searchParams.get('limit') ?? 10);
    if (limit > 100) return problem(400, 'parameter_invalid_integer');
    const bound = (name: string, otherwise: number) =>
      Number(url.searchParams.get(`created[${name}]`) ?? otherwise);
    const isInPeriod = ({ created = 0 }) => created >= bound('gte', 0) && created < bound('lt', Infinity);
    const matches = all
      .filter((each) => (!owner || Reflect.get(each, field) === owner) && isInPeriod(each))
      .reverse();
    const from = matches.findIndex((each) => each.id === url.searchParams.get('starting_after')) + 1;
    const data = matches.slice(from, from + limit);
    return ok({ object: 'list', url: url.pathname, data, has_more: from + limit < matches.length });
  }

  /** Undefined: the connection closes without an answer. */
  async createRefund(params: URLSearchParams, key: string): Promise<Answer | undefined> {
    const charge = params.get('charge') ?? '';
    this.#sends.push({ charge, key });
    const fault = this.#faults.get(charge)?.shift();
    if (fault === 'drop_before') return undefined;
    if (fault === 'rate_limit') return problem(429, 'rate_limit');
    if (fault === 'forbidden') return problem(403);

    const answer = this.#replay(params, key) ?? (await this.#firstUse(params, key, fault));
    return fault === 'drop_after' ? undefined : answer;
  }

  #replay(params: URLSearchParams, key: string): Answer | undefined {
    const known = this.#keys.get(key);
    if (!known) return undefined;
    if (known.params !== params.toString()) return problem(400, undefined, 'idempotency_error');
    if (!known.answer) return problem(409, 'idempotency_key_in_use');
    return { ...known.answer, headers: { ...known.answer.headers, 'idempotent-replayed': 'true' } };
  }

  async #firstUse(params: URLSearchParams, key: string, fault?: StripeFault): Promise<Answer> {
    const charge = params.get('charge') ?? '';
    const entry: { params: string; answer?: Answer } = { params: params.toString() };
    this.#keys.set(key, entry);
    if (fault === 'hold') await new Promise<void>((work) => this.#late.push({ charge, work }));
    if (fault === 'error_then_late') this.#late.push({ charge, work: () => this.#execute(params) });
    if (fault === 'error_after') this.#execute(params);
    entry.answer = fault?.startsWith('error')
      ? SERVER_ERROR
      : this.#execute(params, fault === 'pending' ? 'pending' : 'succeeded');
    return entry.answer;
  }

  #execute(params: URLSearchParams, status = 'succeeded'): Answer {
    const charge = this.#charges.get(params.get('charge') ?? '');
    if (!charge) return problem(404, 'resource_missing');
    const left = charge.amount_captured - charge.amount_refunded;
    const amount = Number(params.get('amount') ?? left);
    if (this.#disputes.some((each) => each.charge === charge.id && !each.is_charge_refundable))
      return problem(400, 'charge_disputed');
    const reverses = params.get('reverse_transfer') === 'true';
    const refundsFee = params.get('refund_application_fee') === 'true';
    if (reverses && !charge.transfer_data) return problem(400);
    if (refundsFee && !(reverses && charge.application_fee_amount)) return problem(400);
    if (left === 0) return problem(400, 'charge_already_refunded');
    if (!Number.isInteger(amount) || amount < 1) return problem(400, 'parameter_invalid_integer');
    if (amount > left) return problem(400, 'amount_too_large');

    const metadata = [...params]
      .filter(([name]) => name.startsWith('metadata['))
      .map(([name, value]) => [name.slice('metadata['.length, -1), value]);
    const refund: Refund = {
      id: `re_${this.#refunds.length + 1}`,
      object: 'refund',
      charge: charge.id,
      amount,
      currency: charge.currency,
      status,
      metadata: Object.fromEntries(metadata),
      created: Math.floor(Date.now() / 1000),
      transfer_reversal: reverses ? `trr_${this.#refunds.length + 1}` : null,
    };
    const fee = refundsFee ? Math.round((charge.application_fee_amount! * amount) / charge.amount) : 0;
    this.#feesRefunded.set(charge.id, this.feeRefunded(charge.id) + fee);
    charge.amount_refunded += amount;
    this.#refunds.push(refund);
    this.onRefund?.(refund);
    return ok(refund);
  }
}

async function serve(
  account: StripeAccount,
  request: IncomingMessage,
  body: string,
  response: ServerResponse,
) {
  const url = new URL(request.url!, 'http://127.0.0.1');
  const [, root, name] = url.pathname.split('/');
  const key = String(request.headers['idempotency-key'] ?? crypto.randomUUID());
  let answer;
  if (root === '_control') answer = ok(Reflect.get(account, name!).apply(account, JSON.parse(body)) ?? null);
  else if (request.headers.authorization !== `Bearer ${API_KEY}`) answer = problem(401);
  else if (request.method === 'GET') answer = account.read(url);
  else if (key.length > 255) answer = problem(400, undefined, 'idempotency_error');
  else answer = await account.createRefund(new URLSearchParams(body), key);

  if (answer) sendJson(response, answer.status, answer.body, { ...answer.headers, connection: 'close' });
  else request.socket.destroy();
}

/** The real SDK, pointed at a local server. */
export function stripeClient(url: string) {
  const { hostname, port } = new URL(url);
  return new Stripe(API_KEY, { host: hostname, port, protocol: 'http', telemetry: false });
}

export async function startStripeServer(port = 0) {
  const account = new StripeAccount();
  const server = await listen((...exchange) => serve(account, ...exchange), port);
  return { ...server, account, stripe: stripeClient(server.url) };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  console.log((await startStripeServer(Number(process.argv[2] ?? 0))).url);
}
