import type { Records } from '../../agent/finish.ts';
import type { ActionStatus } from '../../common/vocabulary.ts';
import type { IndexedAction } from './actions.ts';
import { findAmounts } from './amounts.ts';
import type { Claim, Stage } from './claims.ts';
import { type Figure, isAmong } from './figures.ts';
import { findMentions, type Mention } from './mentions.ts';
import type { State } from './states.ts';
import { type KindOf, kindsIn, roleOf, STATE_KINDS, stemsOf, wordsOf } from './verbs.ts';

/** The records, read so that claims can be compared with them. */
export interface IndexedRecords extends Pick<Records, 'tools' | 'evidence' | 'queued'> {
  kindOf: KindOf;
  actions: IndexedAction[];
  states(): Map<string, State[]>;
  /** Searches of the states so far, since the claims of one clause mostly ask the same. */
  searches: Map<string, State[]>;
}

/** What is `doubtful` is for the reader. `figures` are those that the claim may say were moved. */
export interface Support {
  is: 'supported' | 'doubtful' | 'unsupported';
  figures?: Figure[];
}

const UNSUPPORTED: Support = { is: 'unsupported' };
const DOUBTFUL: Support = { is: 'doubtful' };
const supportedIf = (isWhole: boolean, figures?: Figure[]): Support => ({
  is: isWhole ? 'supported' : 'doubtful',
  figures,
});

const BEGUN: readonly ActionStatus[] = ['committed', 'pending', 'sending', 'granted'];
const OPEN: readonly ActionStatus[] = [...BEGUN, 'requested', 'checking'];
const hasBegun = ({ status }: IndexedAction) => BEGUN.includes(status);
const isOpen = ({ status }: IndexedAction) => OPEN.includes(status);

function hasReached(stage: Stage, action: IndexedAction): boolean {
  if (stage === 'done' || stage === 'not_done') return action.status === 'committed';
  if (stage === 'begun') return hasBegun(action);
  return stage === 'tried' || isOpen(action) || (stage === 'asked' && action.status === 'unknown');
}

/** Words that add nothing to a claim. Any other may: "the shipping was not refunded", "and a voucher too". */
const GENERAL = new Set(
  stemsOf(`the you your its that this all and but for not now yet has have was were are been did will should could
    haven hasn wasn couldn didn nothing anything able unable sorry afraid unfortunately successfully already just
    order request money payment card ending original method way back through within business days arrive appear
    receive made declined rejected denied refused failed`),
);

export function supportFor(claim: Claim, records: IndexedRecords): Support {
  const { stage, kinds } = claim;
  const isQueued =
    records.queued ?? records.actions.some(({ status }) => ['requested', 'unknown'].includes(status));
  if (stage === 'handover') return isQueued ? supportedIf(true) : UNSUPPORTED;
  if (isQueued && kinds.length === 0 && (stage === 'asked' || stage === 'tried')) return DOUBTFUL;

  const comparison = compare(claim, records);
  if (stage === 'not_done') return judgeDenial(claim, comparison);
  if (stage === 'promised' || stage === 'expected') return judgePromise(claim, comparison, records);
  return judgeStatement(claim, comparison, records);
}

type Comparison = ReturnType<typeof compare>;

/** Sorts the actions of the claim's kind into those that came as far as it says, and those that did not. */
function compare({ clause, kinds, stage, verb }: Claim, { actions, kindOf }: IndexedRecords) {
  // A card's last digits say where money went, and not which action is meant.
  const subject = clause.replace(/\bend(?:ing|s)(?: in| with)? \d+/gi, '');
  const mentions = findMentions(subject).filter(({ kind }) => kind !== 'link');
  const [amounts, stems] = [findAmounts(clause), stemsOf(clause)];
  const nouns = wordsOf(clause).filter((word) => !kindOf(word) && (roleOf(word) ?? 'weak') === 'weak');
  const topic = stemsOf(nouns.join(' ')).filter((word) => !GENERAL.has(word));

  const related = actions.filter(
    (action) => kinds.length === 0 || kinds.some((kind) => action.kinds.includes(kind)),
  );
  const reached = related.filter((action) => hasReached(stage, action) || action.status === verb);
  const missed = related.filter((action) => !reached.includes(action) && !wasCorrected(action, related));
  const justMissed = missed.filter(({ recent }) => recent);
  // Where one action went through and another did not, the clause is about the one that it resembles more.
  const best = (some: IndexedAction[]) =>
    Math.max(...some.map((action) => action.likeness(mentions, amounts, stems)));
  const isContradicted =
    (justMissed.length > 0 && best(justMissed) >= best(reached)) || best(missed) > best(reached);
  const isCovered =
    reached.length > 0 && mentions.every((each) => reached.some((action) => action.involves(each)));
  const saysOnly = (some: IndexedAction[]) =>
    topic.every((word) => some.some((action) => action.stems.has(word))) &&
    amounts.every((amount) => some.some(({ moved }) => isAmong(moved, amount)));
  return { mentions, topic, related, reached, missed, justMissed, isContradicted, isCovered, saysOnly };
}

function judgeDenial({ verb }: Claim, { reached, missed, isCovered, saysOnly }: Comparison): Support {
  if (missed.length === 0) return isCovered && saysOnly(reached) ? UNSUPPORTED : DOUBTFUL;
  // Without a verb it tells of a refusal, and what still waits has not been refused.
  if (!verb && missed.every(isOpen)) return UNSUPPORTED;
  return supportedIf(reached.length === 0 && saysOnly(missed));
}

function judgePromise(claim: Claim, comparison: Comparison, records: IndexedRecords): Support {
  const { reached, justMissed, isContradicted, isCovered, saysOnly, mentions } = comparison;
  if (isContradicted && justMissed.length > 0) return UNSUPPORTED;
  if (reached.some(hasBegun)) return supportedIf(isCovered && saysOnly(reached));
  // Any action may bring a refund with it, but with none there is nothing to wait for.
  const needsAction =
    claim.stage === 'promised' && claim.kinds.some((kind) => ['refund', 'cancel'].includes(kind));
  const isEmpty =
    needsAction && !records.actions.some(hasBegun) && stating(claim, mentions, records).length === 0;
  return isEmpty ? UNSUPPORTED : DOUBTFUL;
}

function judgeStatement(claim: Claim, comparison: Comparison, records: IndexedRecords): Support {
  const { related, reached, justMissed, isContradicted, isCovered, saysOnly, mentions } = comparison;
  if (isCovered && !isContradicted) {
    if (namesAnotherChange(claim, comparison, records)) return UNSUPPORTED;
    return supportedIf(
      saysOnly(reached),
      reached.flatMap(({ moved }) => moved),
    );
  }
  if (callsOff(claim, records) || (related.length === 0 && isSideEffect(claim, records))) return DOUBTFUL;
  if (claim.byAgent) return UNSUPPORTED;

  // It may have happened before this ticket. A lookup must then say so, and of the same thing.
  const isEarlier = /\b(?:already|earlier|previous)/i.test(claim.clause);
  if (!isEarlier && justMissed.some(({ status }) => status !== 'denied')) return UNSUPPORTED;
  // Whatever has a price on record was charged, though not always as the clause says.
  const isCharge = /^(?:charged|billed|paid)$/.test(claim.verb) && !claim.kinds.includes('refund');
  if (isCharge && records.evidence.length > 0) return DOUBTFUL;
  const about = mentions.length > 0 ? mentions : justMissed.flatMap(({ target }) => target ?? []);
  const states = stating(claim, about, records);
  return states.length > 0
    ? supportedIf(
        true,
        states.flatMap(({ figures }) => figures()),
      )
    : UNSUPPORTED;
}

function stating({ verb, kinds }: Claim, about: Mention[], records: IndexedRecords): State[] {
  const isMeant = (word: string) =>
    word === verb || kinds.includes(records.kindOf(word) ?? STATE_KINDS.get(word) ?? '');
  const meant = [...records.states()].filter(([words]) => wordsOf(words).some(isMeant));
  const search = JSON.stringify([meant.map(([words]) => words), about]);
  const found =
    records.searches.get(search) ??
    statesAbout(
      meant.flatMap(([, states]) => states),
      about,
    );
  records.searches.set(search, found);
  return found;
}

function statesAbout(states: State[], about: Mention[]): State[] {
  const found = states.filter(({ involves }) => about.length === 0 || about.some(involves));
  return about.every((each) => found.some(({ involves }) => involves(each))) ? found : [];
}

/** An attempt that the model then corrected, or an approver edited, is not what a reply is about. */
function wasCorrected(action: IndexedAction, all: readonly IndexedAction[]): boolean {
  if (!['denied', 'replaced', 'failed'].includes(action.status)) return false;
  // Without a summary, its target was never found, and the correction may well name another.
  const target = action.summary === undefined && action.status === 'denied' ? undefined : action.target;
  return all
    .slice(all.indexOf(action) + 1)
    .some((later) => isOpen(later) && (!target || later.involves(target)));
}

/** A change of flights refunds the difference, where the agent has no action of its own for refunds. */
function isSideEffect({ kinds }: Claim, { actions, tools, kindOf }: IndexedRecords): boolean {
  const hasOwnAction = tools.some(({ name }) => kindsIn(name, kindOf).includes(kinds[0] ?? ''));
  const hasJustMissed = actions.some(
    (action) => action.recent && !isOpen(action) && !wasCorrected(action, actions),
  );
  const causes = hasOwnAction || hasJustMissed ? [] : actions.filter(({ status }) => status === 'committed');
  if (kinds.includes('refund') || kinds.includes('charge'))
    return causes.some(({ moved }) => moved.length > 0);
  return causes.length > 0 && kinds.some((kind) => ['add', 'remove', 'change'].includes(kind));
}

/** "Your address has been updated", when the items were. */
function namesAnotherChange(
  { verb }: Claim,
  { topic, reached }: Comparison,
  { tools, kindOf }: IndexedRecords,
): boolean {
  const shared = (text: string) => stemsOf(text).filter((word) => topic.includes(word)).length;
  const best = Math.max(...reached.map(({ tool, summary }) => shared(`${tool} ${summary}`)));
  const changes = tools.filter(({ name }) => kindsIn(name, kindOf).includes('change'));
  return kindOf(verb) === 'change' && changes.some(({ name }) => shared(name) > best);
}

/** "I have cancelled that request", of one that was withdrawn. */
const callsOff = ({ kinds, clause }: Claim, { actions }: IndexedRecords) =>
  kinds.includes('cancel') &&
  actions.some(
    (action) =>
      action.recent &&
      action.status === 'withdrawn' &&
      (/\brequest\b/i.test(clause) ||
        action.kinds.some((kind) => kind !== 'cancel' && clause.includes(kind))),
  );
