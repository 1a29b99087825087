import type { ActionRecord, Records } from '../agent/finish.ts';
import type { Json } from '../common/json.ts';
import { type Leaf, leavesOf, textsOf } from '../common/leaves.ts';
import type { ActionStatus } from '../journal/vocabulary.ts';
import { amountsInField, findAmounts } from './amounts.ts';
import type { Claim } from './claims.ts';
import { findMentions, type Mention, mentionedIn } from './mentions.ts';
import { type KindOf, kindsIn, stem, wordsOf } from './verbs.ts';

const UNDER_WAY: readonly ActionStatus[] = ['checking', 'requested', 'granted', 'sending', 'pending'];
/** A status or a type. Longer text may have been written by anyone. */
const LONGEST_STATE = 40;

interface Deed extends ActionRecord {
  kinds: string[];
  /** What it was about, as opposed to all that its output tells. */
  subject: Leaf[];
  holds(mention: Mention): boolean;
}

/** The records that make a claim true, or nothing. An `implied` claim is true unless an action belies it. */
export type Backing = (claim: Claim) => Json[] | undefined;

export function backingFrom({ actions, evidence, tools }: Records, kindOf: KindOf): Backing {
  const deeds = actions.map((action): Deed => {
    const description = tools.find(({ name }) => name === action.tool)?.description ?? '';
    return {
      ...action,
      kinds: kindsIn(`${action.tool} ${description} ${action.summary ?? ''}`, kindOf),
      subject: leavesOf([action.input, action.summary ?? null]),
      holds: mentionedIn(textsOf(leavesOf([...told(action), action.facts ?? null]))),
    };
  });

  return (claim) => {
    const counts = ({ status }: Deed) =>
      status === 'committed' || (claim.says !== 'done' && UNDER_WAY.includes(status));
    const related = deeds.filter(
      ({ kinds }) => claim.kinds.length === 0 || claim.kinds.some((kind) => kinds.includes(kind)),
    );
    const done = related.filter(counts);
    const undone = related.filter((deed) => !counts(deed) && !wasRetried(deed, related));
    const ids = findMentions(claim.clause).filter(({ kind }) => kind === 'id');

    const fit = (some: Deed[]) => Math.max(...some.map((deed) => likeness(claim, ids, deed)));
    const recent = undone.filter((deed) => deed.recent);
    const isBelied = recent.length > 0 && fit(recent) >= fit(done);
    if (claim.says === 'implied') return isBelied ? undefined : [];

    const isCovered = done.length > 0 && ids.every((id) => done.some((deed) => deed.holds(id)));
    if (isCovered && !isBelied && fit(done) >= fit(undone) && !namesOtherTool(claim, done, tools, kindOf)) {
      return done.flatMap(told);
    }
    if (claim.byAgent) return undefined;

    // It may have happened before this ticket, and then a lookup says so of the same thing.
    const about = ids.length > 0 ? ids : recent.flatMap(idsOf).slice(0, 1);
    const stating = evidence.filter(({ data, input }) => {
      const leaves = leavesOf(data);
      return (
        states(leaves, claim, kindOf) && about.every(mentionedIn(textsOf([...leaves, ...leavesOf(input)])))
      );
    });
    const wasStopped = recent.some(({ status }) => status !== 'denied');
    if (
      stating.length === 0 ||
      (isBelied && wasStopped && !/\b(already|earlier|previous)/i.test(claim.clause))
    )
      return undefined;
    return stating.map(({ data }) => data);
  };
}

export const told = ({ input, summary = '', output = null }: ActionRecord): Json[] => [
  input,
  summary,
  output,
];

const idsOf = ({ subject }: Deed) =>
  textsOf(subject)
    .flatMap(findMentions)
    .filter(({ kind }) => kind === 'id');

/** A refused attempt that the model corrected, or that an approver edited, is no longer what a reply is about. */
function wasRetried(deed: Deed, all: readonly Deed[]): boolean {
  if (deed.status !== 'denied' && deed.status !== 'replaced') return false;
  return all.slice(all.indexOf(deed) + 1).some((later) => {
    const [id] = idsOf(deed);
    return later.status === 'committed' && (!id || !deed.facts || later.holds(id));
  });
}

/** How much of the clause is about this action. An id or an amount outweighs any number of words. */
function likeness({ clause }: Claim, ids: readonly Mention[], { tool, subject }: Deed): number {
  const texts = textsOf(subject.filter(({ isKey }) => !isKey));
  const amounts = new Set(subject.flatMap(amountsInField));
  const figures =
    ids.filter(mentionedIn(texts)).length +
    findAmounts(clause).filter(({ mills }) => amounts.has(mills)).length;
  return 1000 * figures + sharedWords(clause, `${tool} ${texts.join(' ')}`);
}

/** "Your address has been updated", when the items were. */
function namesOtherTool(
  claim: Claim,
  done: readonly Deed[],
  tools: Records['tools'],
  kindOf: KindOf,
): boolean {
  if (kindOf(claim.verb) !== 'change') return false;
  const topic = wordsOf(claim.clause)
    .filter((word) => !kindOf(word))
    .join(' ');
  const best = Math.max(...done.map(({ tool, summary }) => sharedWords(topic, `${tool} ${summary}`)));
  return tools.some(
    ({ name }) => kindsIn(name, kindOf).includes('change') && sharedWords(topic, name) > best,
  );
}

function sharedWords(one: string, other: string): number {
  const stems = (text: string) =>
    new Set(
      wordsOf(text)
        .filter((word) => word.length > 3)
        .map(stem),
    );
  const known = stems(other);
  return [...stems(one)].filter((word) => known.has(word)).length;
}

/** As `status: "cancelled"` or `refundedCents: 500` do, and `refundableCents: 500` does not. */
function states(leaves: readonly Leaf[], { verb, kinds }: Claim, kindOf: KindOf): boolean {
  const isMeant = (word: string) => (kinds.length > 0 ? kinds.includes(kindOf(word) ?? '') : word === verb);
  return leaves.some(({ path, value, isKey }) => {
    if (isKey || !value) return false;
    const name = wordsOf(path.join(' '));
    if (name.some((word) => isMeant(word) && /(ed|s)$/.test(word))) return true;
    const isState = /stat(us|e)|type|kind|event|action/.test(name.join(' '));
    return isState && String(value).length <= LONGEST_STATE && wordsOf(String(value)).some(isMeant);
  });
}
