import type { Records } from '../../agent/finish.ts';
import type { ActionStatus } from '../../common/vocabulary.ts';
import { findAmounts } from './amounts.ts';
import type { Claim, Stage } from './claims.ts';
import type { Deed } from './deeds.ts';
import { type Figure, isAmong } from './figures.ts';
import { findMentions, type Mention } from './mentions.ts';
import type { State } from './states.ts';
import { type KindOf, kindsIn, roleOf, STATE_KINDS, stemsOf, wordsOf } from './verbs.ts';

/** The records, read so that claims can be compared with them. */
export interface Ticket extends Pick<Records, 'tools' | 'evidence' | 'queued'> {
  kindOf: KindOf;
  deeds: Deed[];
  states(): Map<string, State[]>;
}

/** What is `doubtful` is for the reader. `figures` are those that the claim may say were moved. */
export interface Verdict {
  is: 'supported' | 'doubtful' | 'unsupported';
  figures?: Figure[];
}

const UNSUPPORTED: Verdict = { is: 'unsupported' };
const DOUBTFUL: Verdict = { is: 'doubtful' };
const supportedIf = (isWhole: boolean, figures?: Figure[]): Verdict => ({
  is: isWhole ? 'supported' : 'doubtful',
  figures,
});

const BEGUN: readonly ActionStatus[] = ['committed', 'pending', 'sending', 'granted'];
const OPEN: readonly ActionStatus[] = [...BEGUN, 'requested', 'checking'];
const hasBegun = ({ status }: Deed) => BEGUN.includes(status);
const isOpen = ({ status }: Deed) => OPEN.includes(status);

function hasReached(stage: Stage, deed: Deed): boolean {
  if (stage === 'done' || stage === 'not_done') return deed.status === 'committed';
  if (stage === 'begun') return hasBegun(deed);
  return stage === 'tried' || isOpen(deed) || (stage === 'asked' && deed.status === 'unknown');
}

/** Words that add nothing to a claim. Any other may: "the shipping was not refunded", "and a voucher too". */
const GENERAL = new Set(
  stemsOf(`the you your its that this all and but for not now yet has have was were are been did will should could
    haven hasn wasn couldn didn nothing anything able unable sorry afraid unfortunately successfully already just
    order request money payment card ending original method way back through within business days arrive appear
    receive made declined rejected denied refused failed`),
);

export function judge(claim: Claim, ticket: Ticket): Verdict {
  const { stage, kinds } = claim;
  const isQueued =
    ticket.queued ?? ticket.deeds.some(({ status }) => ['requested', 'unknown'].includes(status));
  if (stage === 'handover') return isQueued ? supportedIf(true) : UNSUPPORTED;
  if (isQueued && kinds.length === 0 && (stage === 'asked' || stage === 'tried')) return DOUBTFUL;

  const comparison = compare(claim, ticket);
  if (stage === 'not_done') return judgeDenial(claim, comparison);
  if (stage === 'promised' || stage === 'expected') return judgePromise(claim, comparison, ticket);
  return judgeStatement(claim, comparison, ticket);
}

type Comparison = ReturnType<typeof compare>;

/** Sorts the actions of the claim's kind into those that came as far as it says, and those that did not. */
function compare({ clause, kinds, stage, verb }: Claim, { deeds, kindOf }: Ticket) {
  // A card's last digits say where money went, and not which action is meant.
  const subject = clause.replace(/\bend(?:ing|s)(?: in| with)? \d+/gi, '');
  const mentions = findMentions(subject).filter(({ kind }) => kind !== 'link');
  const [amounts, stems] = [findAmounts(clause), stemsOf(clause)];
  const nouns = wordsOf(clause).filter((word) => !kindOf(word) && (roleOf(word) ?? 'weak') === 'weak');
  const topic = stemsOf(nouns.join(' ')).filter((word) => !GENERAL.has(word));

  const related = deeds.filter(
    (deed) => kinds.length === 0 || kinds.some((kind) => deed.kinds.includes(kind)),
  );
  const reached = related.filter((deed) => hasReached(stage, deed) || deed.status === verb);
  const missed = related.filter((deed) => !reached.includes(deed) && !wasCorrected(deed, related));
  const justMissed = missed.filter(({ recent }) => recent);
  // Where one action went through and another did not, the clause is about the one that it resembles more.
  const best = (some: Deed[]) => Math.max(...some.map((deed) => deed.likeness(mentions, amounts, stems)));
  const isBelied =
    (justMissed.length > 0 && best(justMissed) >= best(reached)) || best(missed) > best(reached);
  const isCovered =
    reached.length > 0 && mentions.every((each) => reached.some((deed) => deed.involves(each)));
  const saysOnly = (some: Deed[]) =>
    topic.every((word) => some.some((deed) => deed.stems.has(word))) &&
    amounts.every((amount) => some.some(({ moved }) => isAmong(moved, amount)));
  return { mentions, topic, related, reached, missed, justMissed, isBelied, isCovered, saysOnly };
}

function judgeDenial({ verb }: Claim, { reached, missed, isCovered, saysOnly }: Comparison): Verdict {
  if (missed.length === 0) return isCovered && saysOnly(reached) ? UNSUPPORTED : DOUBTFUL;
  // Without a verb it tells of a refusal, and what still waits has not been refused.
  if (!verb && missed.every(isOpen)) return UNSUPPORTED;
  return supportedIf(reached.length === 0 && saysOnly(missed));
}

function judgePromise(claim: Claim, comparison: Comparison, ticket: Ticket): Verdict {
  const { reached, justMissed, isBelied, isCovered, saysOnly, mentions } = comparison;
  if (isBelied && justMissed.length > 0) return UNSUPPORTED;
  if (reached.some(hasBegun)) return supportedIf(isCovered && saysOnly(reached));
  // Any action may bring a refund with it, but with none there is nothing to wait for.
  const needsAction =
    claim.stage === 'promised' && claim.kinds.some((kind) => ['refund', 'cancel'].includes(kind));
  const isEmpty =
    needsAction && !ticket.deeds.some(hasBegun) && stating(claim, mentions, ticket).length === 0;
  return isEmpty ? UNSUPPORTED : DOUBTFUL;
}

function judgeStatement(claim: Claim, comparison: Comparison, ticket: Ticket): Verdict {
  const { related, reached, justMissed, isBelied, isCovered, saysOnly, mentions } = comparison;
  if (isCovered && !isBelied) {
    if (namesAnotherChange(claim, comparison, ticket)) return UNSUPPORTED;
    return supportedIf(
      saysOnly(reached),
      reached.flatMap(({ moved }) => moved),
    );
  }
  if (callsOff(claim, ticket) || (related.length === 0 && isSideEffect(claim, ticket))) return DOUBTFUL;
  if (claim.byAgent) return UNSUPPORTED;

  // It may have happened before this ticket. A lookup must then say so, and of the same thing.
  const isEarlier = /\b(?:already|earlier|previous)/i.test(claim.clause);
  if (!isEarlier && justMissed.some(({ status }) => status !== 'denied')) return UNSUPPORTED;
  // Whatever has a price on record was charged, though not always as the clause says.
  const isCharge = /^(?:charged|billed|paid)$/.test(claim.verb) && !claim.kinds.includes('refund');
  if (isCharge && ticket.evidence.length > 0) return DOUBTFUL;
  const about = mentions.length > 0 ? mentions : justMissed.flatMap(({ target }) => target ?? []);
  const states = stating(claim, about, ticket);
  return states.length > 0
    ? supportedIf(
        true,
        states.flatMap(({ figures }) => figures()),
      )
    : UNSUPPORTED;
}

function stating({ verb, kinds }: Claim, about: Mention[], ticket: Ticket): State[] {
  const isMeant = (word: string) =>
    word === verb || kinds.includes(ticket.kindOf(word) ?? STATE_KINDS.get(word) ?? '');
  const found = [...ticket.states()]
    .flatMap(([words, states]) => (wordsOf(words).some(isMeant) ? states : []))
    .filter(({ involves }) => about.length === 0 || about.some(involves));
  return about.every((each) => found.some(({ involves }) => involves(each))) ? found : [];
}

/** An attempt that the model then corrected, or an approver edited, is not what a reply is about. */
function wasCorrected(deed: Deed, all: readonly Deed[]): boolean {
  if (!['denied', 'replaced', 'failed'].includes(deed.status)) return false;
  // Without a summary, its target was never found, and the correction may well name another.
  const target = deed.summary === undefined && deed.status === 'denied' ? undefined : deed.target;
  return all
    .slice(all.indexOf(deed) + 1)
    .some((later) => isOpen(later) && (!target || later.involves(target)));
}

/** A change of flights refunds the difference, where the agent has no action of its own for refunds. */
function isSideEffect({ kinds }: Claim, { deeds, tools, kindOf }: Ticket): boolean {
  const hasOwnAction = tools.some(({ name }) => kindsIn(name, kindOf).includes(kinds[0] ?? ''));
  const hasJustMissed = deeds.some((deed) => deed.recent && !isOpen(deed) && !wasCorrected(deed, deeds));
  const causes = hasOwnAction || hasJustMissed ? [] : deeds.filter(({ status }) => status === 'committed');
  if (kinds.includes('refund') || kinds.includes('charge'))
    return causes.some(({ moved }) => moved.length > 0);
  return causes.length > 0 && kinds.some((kind) => ['add', 'remove', 'change'].includes(kind));
}

/** "Your address has been updated", when the items were. */
function namesAnotherChange(
  { verb }: Claim,
  { topic, reached }: Comparison,
  { tools, kindOf }: Ticket,
): boolean {
  const shared = (text: string) => stemsOf(text).filter((word) => topic.includes(word)).length;
  const best = Math.max(...reached.map(({ tool, summary }) => shared(`${tool} ${summary}`)));
  const changes = tools.filter(({ name }) => kindsIn(name, kindOf).includes('change'));
  return kindOf(verb) === 'change' && changes.some(({ name }) => shared(name) > best);
}

/** "I have cancelled that request", of one that was withdrawn. */
const callsOff = ({ kinds, clause }: Claim, { deeds }: Ticket) =>
  kinds.includes('cancel') &&
  deeds.some(
    (deed) =>
      deed.recent &&
      deed.status === 'withdrawn' &&
      (/\brequest\b/i.test(clause) || deed.kinds.some((kind) => kind !== 'cancel' && clause.includes(kind))),
  );
