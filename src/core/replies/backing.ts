import type { Records } from '../../agent/finish.ts';
import type { ActionStatus } from '../../common/vocabulary.ts';
import { findAmounts } from './amounts.ts';
import type { Claim, Stage } from './claims.ts';
import { type Deed, deedsOf, type State, statesOf } from './deeds.ts';
import { type Figure, isAmong } from './figures.ts';
import { findMentions, type Mention } from './mentions.ts';
import { type KindOf, kindsIn, roleOf, STATE_KINDS, stemsOf, wordsOf } from './verbs.ts';

const BEGUN: readonly ActionStatus[] = ['committed', 'pending', 'sending', 'granted'];
const OPEN: readonly ActionStatus[] = [...BEGUN, 'requested', 'checking'];

function hasReached(stage: Stage, status: ActionStatus): boolean {
  if (stage === 'done' || stage === 'not_done') return status === 'committed';
  if (stage === 'begun') return BEGUN.includes(status);
  return stage === 'tried' || OPEN.includes(status) || (stage === 'asked' && status === 'unknown');
}

/** Words that add nothing to a claim. Any other may: "the shipping was not refunded", "and a voucher too". */
const GENERAL = new Set(
  stemsOf(`the you has was not for and its now yet but way did all are
 your that this have been were nothing anything could unable able sorry unfortunately afraid order
    money payment request made issued processed through declined rejected denied refused failed haven hasn wasn couldn didn
 will should successfully already just back card original method within business days arrive appear receive ending`),
);

/** A supported claim comes with the figures that it may state. The reader gets what is `doubtful` or partial. */
export type Verdict = 'unsupported' | 'doubtful' | { figures?: Figure[]; isPartial?: boolean };

export function judgeBy(records: Records, kindOf: KindOf, currency?: string) {
  const deeds = deedsOf(records, kindOf, currency);
  let states: Map<string, State[]> | undefined;

  function judge(claim: Claim): Verdict {
    const { clause, kinds, stage, verb } = claim;
    const isQueued = records.queued ?? deeds.some(({ status }) => ['requested', 'unknown'].includes(status));
    if (stage === 'handover') return isQueued ? {} : 'unsupported';
    if (isQueued && kinds.length === 0 && (stage === 'asked' || stage === 'tried')) return 'doubtful';

    // A card's last digits say where money went, and not which action is meant.
    const subject = clause.replace(/\bend(?:ing|s)(?: in| with)? \d+/gi, '');
    const mentions = findMentions(subject).filter(({ kind }) => kind !== 'link');
    const [amounts, stems] = [findAmounts(clause), stemsOf(clause)];
    const related = deeds.filter(
      (deed) => kinds.length === 0 || kinds.some((kind) => deed.kinds.includes(kind)),
    );
    const reached = related.filter(({ status }) => hasReached(stage, status) || status === verb);
    const missed = related.filter((deed) => !reached.includes(deed) && !wasCorrected(deed, related));
    const justMissed = missed.filter(({ recent }) => recent);
    const isCovered =
      reached.length > 0 && mentions.every((each) => reached.some((deed) => deed.involves(each)));
    const topic = stems.filter(
      (word) => !kindOf(word) && (roleOf(word) ?? 'weak') === 'weak' && !GENERAL.has(word),
    );

    const addsTo = (some: Deed[]) => topic.some((word) => !some.some((deed) => deed.stems.has(word)));

    if (stage === 'not_done') {
      // Without a verb it tells of a refusal, and what still waits has not been refused.
      if (!verb && missed.length > 0 && missed.every(({ status }) => OPEN.includes(status)))
        return 'unsupported';
      if (missed.length > 0) return reached.length > 0 ? 'doubtful' : {};
      const isOfDeed =
        !addsTo(reached) && amounts.every((each) => reached.some(({ moved }) => isAmong(moved, each)));
      return isCovered && isOfDeed ? 'unsupported' : 'doubtful';
    }

    // Where one action went through and another did not, the clause is about the one that it resembles more.
    const best = (some: Deed[]) => Math.max(...some.map((deed) => deed.likeness(mentions, amounts, stems)));
    const isBelied =
      (justMissed.length > 0 && best(justMissed) >= best(reached)) || best(missed) > best(reached);
    if (stage === 'expected' || stage === 'promised') {
      if (isBelied && justMissed.length > 0) return 'unsupported';
      if (reached.some(({ status }) => BEGUN.includes(status)))
        return { isPartial: !isCovered || addsTo(reached) };
      // Any action may bring a refund or a mail with it, but with none there is nothing to wait for.
      const isIdle = !deeds.some(({ status }) => BEGUN.includes(status));
      const isOurs = kinds.some((kind) => ['refund', 'cancel'].includes(kind));
      return stage === 'promised' && isIdle && isOurs && stated(claim, mentions).length === 0
        ? 'unsupported'
        : 'doubtful';
    }

    if (isCovered && !isBelied) {
      return namesAnotherChange(verb, topic, reached)
        ? 'unsupported'
        : { figures: reached.flatMap(({ moved }) => moved), isPartial: addsTo(reached) };
    }
    if (callsOff(claim, deeds)) return {};
    if (related.length === 0 && isSideEffect(claim)) return 'doubtful';
    if (claim.byAgent) return 'unsupported';

    // It may have happened before this ticket. A lookup must then say so, and of the same thing.
    const isEarlier = /\b(?:already|earlier|previous)/i.test(clause);
    if (!isEarlier && justMissed.some(({ status }) => status !== 'denied')) return 'unsupported';
    // Whatever has a price on record was charged, though not always as the clause says.
    if (
      ['charged', 'billed', 'paid'].includes(verb) &&
      !kinds.includes('refund') &&
      records.evidence.length > 0
    )
      return 'doubtful';
    const found = stated(
      claim,
      mentions.length > 0 ? mentions : justMissed.flatMap(({ target }) => target ?? []),
    );
    if (found.length === 0) return 'unsupported';
    return { figures: amounts.length > 0 ? found.flatMap((state) => state.figures()) : [] };
  }

  function stated({ verb, kinds }: Claim, about: Mention[]): State[] {
    const isMeant = (word: string) =>
      word === verb || kinds.includes(kindOf(word) ?? STATE_KINDS.get(word) ?? '');
    const found = [...(states ??= statesOf(records, currency))]
      .flatMap(([words, some]) => (wordsOf(words).some(isMeant) ? some : []))
      .filter(({ involves }) => about.length === 0 || about.some(involves));
    return about.every((each) => found.some(({ involves }) => involves(each))) ? found : [];
  }

  /** A change of flights refunds the difference, where the agent has no action of its own for refunds. */
  function isSideEffect({ kinds }: Claim): boolean {
    const isOwn = records.tools.some(({ name }) => kindsIn(name, kindOf).some((kind) => kinds[0] === kind));
    const causes = deeds.filter(({ status }) => status === 'committed');
    if (
      isOwn ||
      deeds.some((deed) => deed.recent && !OPEN.includes(deed.status) && !wasCorrected(deed, deeds))
    )
      return false;
    if (kinds.includes('refund') || kinds.includes('charge'))
      return causes.some(({ moved }) => moved.length > 0);
    return causes.length > 0 && kinds.some((kind) => ['add', 'remove', 'change'].includes(kind));
  }

  /** "Your address has been updated", when the items were. */
  function namesAnotherChange(verb: string, topic: string[], reached: readonly Deed[]): boolean {
    const shared = (text: string) => new Set(stemsOf(text).filter((word) => topic.includes(word))).size;
    const best = Math.max(...reached.map(({ tool, summary }) => shared(`${tool} ${summary}`)));
    const others = records.tools.filter(({ name }) => kindsIn(name, kindOf).includes('change'));
    return kindOf(verb) === 'change' && others.some(({ name }) => shared(name) > best);
  }

  return { judge, deeds };
}

/** An attempt that the model then corrected, or an approver edited, is not what a reply is about. */
function wasCorrected(deed: Deed, all: readonly Deed[]): boolean {
  if (!['denied', 'replaced', 'failed'].includes(deed.status)) return false;
  // Without a summary, its target was never found, and the correction may well name another.
  const target = deed.summary === undefined && deed.status === 'denied' ? undefined : deed.target;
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
