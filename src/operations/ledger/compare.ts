import type { ListRecords, Period, ProviderRecord } from '../../agent/records.ts';
import { pushTo } from '../../common/lists.ts';
import { type Money, moneyText } from '../../common/money.ts';
import { DAY_MS } from '../../common/time.ts';
import type { LedgerFilter } from '../../store/books.ts';
import type { Database } from '../../store/database.ts';
import { type LedgerEntry, ledgerEntries } from './entries.ts';
import { addTo } from './totals.ts';

/** An effect can land days after it was allowed, so its other half is looked for this far outside the period. */
const MARGIN_MS = 7 * DAY_MS;

export interface Pair {
  here: LedgerEntry;
  there?: ProviderRecord;
}

export interface Comparison {
  /** Whether `onlyHere`, `onlyThere` and `different` are all empty. */
  agrees: boolean;
  matched: number;
  /** Of those: how many had no provider's id here and were paired by amount, and how many had no amount here. */
  matchedByAmount: number;
  matchedWithoutAmount: number;
  onlyHere: LedgerEntry[];
  onlyThere: ProviderRecord[];
  different: Required<Pair>[];
  /** Effects that are not settled here. They are no difference, and count toward neither total. */
  unsettled: Pair[];
  /** What each side has as committed, in minor units. */
  totals: { currency: string; here: number; there: number }[];
}

type Scope = Omit<LedgerFilter, 'statuses'>;

const isSettled = ({ status }: LedgerEntry) => ['committed', 'failed', 'reversed'].includes(status);
const mayBePaid = ({ status }: LedgerEntry) => status !== 'failed' && status !== 'reversed';
const within = ({ since = -Infinity, until = Infinity }: Period, at: number) => at >= since && at < until;

/** Holds the ledger against a provider's books. Without `tools`, it takes those that moved money or have a match. */
export async function compareLedger(db: Database, list: ListRecords, scope: Scope = {}): Promise<Comparison> {
  const wider = {
    since: scope.since && scope.since - MARGIN_MS,
    until: scope.until && scope.until + MARGIN_MS,
  };
  const theirs = new Unmatched();
  for await (const record of list(wider)) theirs.add(record);

  const tally = new Tally(scope);
  const tools = new Set(scope.tools);
  const alone: LedgerEntry[] = [];
  // Other tenants' effects are matched too, or their records would seem to be only there.
  for await (const entries of ledgerEntries(db, { ...wider, tools: scope.tools })) {
    for (const here of entries) {
      const there = theirs.takeById(here);
      if (there || here.money) tools.add(here.tool);
      if (there) tally.add({ here, there });
      else if (mayBePaid(here)) alone.push(here);
    }
  }
  // Settled ones first: they were certainly paid, so they have the better claim to a record.
  for (const here of alone.sort((a, b) => Number(isSettled(b)) - Number(isSettled(a)))) {
    if (tools.has(here.tool)) tally.add({ here, there: theirs.takeByAmount(here) }, { byAmount: true });
  }
  for (const there of theirs.left()) tally.addStray(there);
  return tally.result();
}

/** The provider's records that no effect has claimed yet. */
class Unmatched {
  readonly #byId = new Map<string, ProviderRecord>();
  readonly #byEffect = new Map<string | undefined, ProviderRecord>();
  #byAmount: Map<string, ProviderRecord[]> | undefined;

  add(record: ProviderRecord): void {
    this.#byId.set(record.id, record);
    if (record.effect && this.#byEffect.get(record.effect)?.status !== 'committed')
      this.#byEffect.set(record.effect, record);
  }

  takeById({ providerId = '', effect, idempotencyKey }: LedgerEntry): ProviderRecord | undefined {
    const record =
      this.#byId.get(providerId) ?? this.#byEffect.get(effect) ?? this.#byEffect.get(idempotencyKey);
    return record && this.#byId.delete(record.id) ? record : undefined;
  }

  /** Only where no id could match: the effect has none of the provider's, and the provider keeps none of ours. */
  takeByAmount({ providerId, money }: LedgerEntry): ProviderRecord | undefined {
    if (providerId !== undefined || !money || this.#byEffect.size > 0) return undefined;
    if (!this.#byAmount) {
      this.#byAmount = new Map();
      for (const record of this.left().reverse()) pushTo(this.#byAmount, moneyText(record.money), record);
    }
    const record = this.#byAmount.get(moneyText(money))?.pop();
    if (record) this.#byId.delete(record.id);
    return record;
  }

  left(): ProviderRecord[] {
    return [...this.#byId.values()].filter(({ status }) => status !== 'failed');
  }
}

class Tally {
  readonly #scope: Scope;
  readonly #paid: Record<'here' | 'there', Money[]> = { here: [], there: [] };
  readonly #found: Omit<Comparison, 'agrees' | 'totals'> = {
    matched: 0,
    matchedByAmount: 0,
    matchedWithoutAmount: 0,
    onlyHere: [],
    onlyThere: [],
    different: [],
    unsettled: [],
  };

  constructor(scope: Scope) {
    this.#scope = scope;
  }

  add({ here, there }: Pair, { byAmount = false } = {}): void {
    const isSelected = this.#scope.tenants?.includes(here.tenant) ?? true;
    if (!isSelected || !within(this.#scope, Date.parse(here.allowedAt))) return;
    const found = this.#found;
    const isOtherAmount = here.money && there && moneyText(here.money) !== moneyText(there.money);
    if (!isSettled(here) && !isOtherAmount) {
      found.unsettled.push({ here, there });
      return;
    }

    // Without an amount of its own, an effect that matches would make the totals differ for no reason.
    if (here.status === 'committed') addTo(this.#paid.here, here.money ?? there?.money);
    if (there?.status === 'committed') addTo(this.#paid.there, there.money);
    if (!there) found.onlyHere.push(here);
    else if (isOtherAmount || there.status !== (mayBePaid(here) ? 'committed' : 'failed'))
      found.different.push({ here, there });
    else {
      found.matched += 1;
      found.matchedByAmount += Number(byAmount);
      found.matchedWithoutAmount += Number(!here.money);
    }
  }

  addStray(there: ProviderRecord): void {
    if (there.at !== undefined && !within(this.#scope, there.at)) return;
    this.#found.onlyThere.push(there);
    if (there.status === 'committed') addTo(this.#paid.there, there.money);
  }

  result(): Comparison {
    const { onlyHere, onlyThere, different } = this.#found;
    const { here, there } = this.#paid;
    const sum = (totals: Money[], code: string) =>
      totals.find(({ currency }) => currency === code)?.amount ?? 0;
    const currencies = [...new Set([...here, ...there].map(({ currency }) => currency))].sort();
    return {
      agrees: onlyHere.length + onlyThere.length + different.length === 0,
      ...this.#found,
      totals: currencies.map((currency) => ({
        currency,
        here: sum(here, currency),
        there: sum(there, currency),
      })),
    };
  }
}
