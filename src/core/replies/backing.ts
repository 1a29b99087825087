import type { Records } from '../../agent/finish.ts';
import type { Json } from '../../common/json.ts';
import { type Leaf, leavesOf, textsOf } from '../../common/leaves.ts';
import type { ActionStatus } from '../../common/vocabulary.ts';
import type { Claim, Stage } from './claims.ts';
import { type Clause, countShared, type Deed, deedsOf, readClause, stemsOf, told } from './deeds.ts';
import { type Mention, mentionedIn } from './mentions.ts';
import { type KindOf, kindsIn, STATE_KINDS, wordsOf } from './verbs.ts';

const BEGUN: readonly ActionStatus[] = ['committed', 'pending', 'sending', 'granted'];
const OPEN: readonly ActionStatus[] = [...BEGUN, 'requested', 'checking'];
const REACHED: Record<Stage, (status: ActionStatus) => boolean> = {
  done: (status) => status === 'committed',
  begun: (status) => BEGUN.includes(status),
  asked: (status) => OPEN.includes(status) || status === 'unknown',
  tried: () => true,
  expected: (status) => OPEN.includes(status),
};

/** A status or a type. Longer text may have been written by anyone. */
const LONGEST_STATE = 40;

/** The records that make a claim true, if any do. An expectation stands unless an action belies it. */
export type Backing = (claim: Claim) => Json[] | undefined;

export function backingFrom(records: Records, kindOf: KindOf): Backing {
  let deeds: Deed[] | undefined;
  let lookups: Lookup[] | undefined;

  return (claim) => {
    deeds ??= deedsOf(records, kindOf);
    const clause = readClause(claim.clause);
    const related = deeds.filter(
      ({ kinds }) => claim.kinds.length === 0 || claim.kinds.some((kind) => kinds.includes(kind)),
    );
    const reached = related.filter(({ status }) => REACHED[claim.stage](status));
    const missed = related.filter((deed) => !reached.includes(deed) && !wasCorrected(deed, related));
    const justMissed = missed.filter(({ recent }) => recent);

    // Where one action went through and another did not, the clause is about the one that it resembles more.
    const best = (some: Deed[]) => Math.max(...some.map((deed) => deed.likeness(clause)));
    const isBelied =
      (justMissed.length > 0 && best(justMissed) >= best(reached)) || best(missed) > best(reached);
    if (claim.stage === 'expected')
      return isBelied && justMissed.length > 0 ? undefined : reached.flatMap(told);

    const isCovered =
      reached.length > 0 && clause.mentions.every((each) => reached.some((deed) => deed.involves(each)));
    if (isCovered && !isBelied && !namesAnotherChange(claim, clause, reached, records, kindOf))
      return reached.flatMap(told);
    if (callsOff(claim, deeds)) return [];
    if (claim.byAgent) return undefined;

    // It may have happened before this ticket. A lookup must then say so, and of the same thing.
    const isEarlier = /\b(?:already|earlier|previous)/i.test(claim.clause);
    if (!isEarlier && justMissed.some(({ status }) => status !== 'denied')) return undefined;
    lookups ??= records.evidence.map(readLookup);
    const about =
      clause.mentions.length > 0 ? clause.mentions : justMissed.flatMap(({ target }) => target ?? []);
    const stating = lookups.flatMap((lookup) => {
      const found = statedBy(lookup, claim, kindOf);
      return found.length > 0 && (about.length === 0 || about.some(lookup.holds))
        ? [{ ...lookup, found }]
        : [];
    });
    const isStated = stating.length > 0 && about.every((each) => stating.some(({ holds }) => holds(each)));
    return isStated ? stating.flatMap(({ found }) => found) : undefined;
  };
}

/** A refused attempt that the model then corrected, or an approver edited, is not what a reply is about. */
function wasCorrected(deed: Deed, all: readonly Deed[]): boolean {
  if (deed.status !== 'denied' && deed.status !== 'replaced') return false;
  // Without a summary, its target was never found, and the correction may well name another.
  const target = deed.summary === undefined ? undefined : deed.target;
  return all
    .slice(all.indexOf(deed) + 1)
    .some((later) => OPEN.includes(later.status) && (!target || later.involves(target)));
}

/** "I have cancelled that request", of one that was withdrawn. */
const callsOff = ({ kinds, clause }: Claim, deeds: readonly Deed[]) =>
  kinds.includes('cancel') &&
  deeds.some(
    (deed) =>
      deed.recent &&
      deed.status === 'withdrawn' &&
      (/\brequest\b/i.test(clause) || deed.kinds.some((kind) => kind !== 'cancel' && clause.includes(kind))),
  );

/** "Your address has been updated", when the items were. */
function namesAnotherChange(
  { verb }: Claim,
  { stems }: Clause,
  reached: readonly Deed[],
  { tools }: Records,
  kindOf: KindOf,
): boolean {
  if (kindOf(verb) !== 'change') return false;
  const topic = new Set([...stems].filter((word) => !kindOf(word)));
  const shared = (text: string) => countShared(topic, stemsOf(text));
  const best = Math.max(...reached.map(({ tool, summary }) => shared(`${tool} ${summary}`)));
  return tools.some(({ name }) => kindsIn(name, kindOf).includes('change') && shared(name) > best);
}

interface Lookup {
  data: Json;
  fields: Leaf[];
  holds: (mention: Mention) => boolean;
}

function readLookup({ data, input }: Records['evidence'][number]): Lookup {
  const fields = leavesOf(data).filter(({ isKey, value }) => !isKey && value);
  return { data, fields, holds: mentionedIn(textsOf(leavesOf([data, input]))) };
}

/** `status: "cancelled"` states a cancellation and `refundedCents: 500` a refund; `refundable` does not. */
function statedBy({ data, fields }: Lookup, { verb, kinds }: Claim, kindOf: KindOf): Json[] {
  // Whatever has a price on record was charged.
  if (kinds.includes('charge') && ['charged', 'billed', 'paid'].includes(verb)) return [data];

  const isMeant = (word: string) =>
    word === verb || kinds.includes(kindOf(word) ?? STATE_KINDS.get(word) ?? '');
  return fields.flatMap(({ path, value }): Json[] => {
    const name = wordsOf(path.join(' '));
    if (name.some((word) => /(?:ed|s)$/.test(word) && isMeant(word))) return [{ [path.at(-1) ?? '']: value }];
    const isState =
      /stat(?:us|e)|type|kind|event/.test(name.at(-1) ?? '') && String(value).length <= LONGEST_STATE;
    return isState && wordsOf(String(value)).some(isMeant) ? [data] : [];
  });
}
