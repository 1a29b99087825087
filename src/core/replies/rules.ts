import type { Records } from '../../agent/finish.ts';
import { shortened } from '../../common/text.ts';
import { indexActions, told } from './actions.ts';
import { type Amount, findAmounts } from './amounts.ts';
import { type IndexedRecords, type Support, supportFor } from './backing.ts';
import { type Claim, findClaims, MOVES } from './claims.ts';
import { mayClaim } from './doubts.ts';
import { figuresIn, isAmong, notYielded } from './figures.ts';
import { findMentions, mentionedIn } from './mentions.ts';
import { ASKS, clausesOf, REFUSAL, TENTATIVE } from './phrases.ts';
import { statesOf } from './states.ts';
import { vocabulary } from './verbs.ts';

const LONGEST_QUOTE = 200;

export interface Findings {
  /** Each finding, with its reason. */
  found: Map<string, string>;
  /** The sentences that the rules cannot vouch for. */
  doubtful: Set<string>;
}

/** Of one clause, which is read once for each. */
const MOST_CLAIMS = 12;

export function applyRules(text: string, sentences: readonly string[], records: Records): Findings {
  const { evidence, actions, context, instructions, staffReplies, principal, messages } = records;
  const amounts = findAmounts(text);
  const done = actions.filter(({ status }) => status === 'committed');
  const recorded = [context, instructions, staffReplies, evidence.map(({ data }) => data), ...done.map(told)];
  const currency = soleCurrency([recorded, actions.map(({ money }) => money)]);

  const kindOf = vocabulary(records.tools);
  const indexed = indexActions(records, kindOf, currency);
  let states: ReturnType<typeof statesOf> | undefined;
  const ticket = {
    ...records,
    kindOf,
    actions: indexed,
    states: () => (states ??= statesOf(records, currency)),
    searches: new Map(),
  };
  const declared = indexed.flatMap(({ status, money, moved }) =>
    money && status === 'committed' ? moved : [],
  );
  const unrecorded =
    amounts.length > 0 ? notYielded([...figuresIn(recorded, currency), ...declared], amounts) : [];
  const { found, doubtful } = checkClaims(text, sentences, ticket, unrecorded);

  // A reply may repeat what was asked for, as in "the $900 you mention", but nothing follows from it.
  const summaries = actions.map(({ summary = '' }) => summary);
  const asked = [...figuresIn([messages, summaries]), ...indexed.flatMap(({ moved }) => moved)];
  const isKnown = mentionedIn([principal.id, recorded, messages, actions.map(told)]);
  const unknown = [
    ...unrecorded.flatMap((amount) => (isAmong(asked, amount) ? [] : { kind: 'amount', text: amount.text })),
    ...findMentions(text).filter((mention) => !isKnown(mention)),
  ];
  for (const { kind, text: stated } of unknown) {
    found.set(`No record supports the ${kind} ${shortened(stated, LONGEST_QUOTE)}`, `unsupported_${kind}`);
  }
  return { found, doubtful };
}

function checkClaims(
  text: string,
  sentences: readonly string[],
  ticket: IndexedRecords,
  unrecorded: Amount[],
): Findings {
  const { found, doubtful }: Findings = { found: new Map(), doubtful: new Set() };
  const asks = ASKS.test(text);
  const reply = {
    kindOf: ticket.kindOf,
    refuses: REFUSAL.test(text),
    asks,
    isTentative: asks || TENTATIVE.test(text),
  };
  const hasActed = ticket.actions.some(({ status }) => status === 'committed');

  for (const sentence of new Set(sentences)) {
    for (const clause of clausesOf(sentence)) {
      const claims = findClaims(clause, { ...reply, sentence });
      if (claims.length === 0 && mayClaim(clause, { ...reply, sentence }, hasActed)) doubtful.add(sentence);
      if (claims.length > MOST_CLAIMS) {
        found.set(`Too many claims to check in "${shortened(clause, LONGEST_QUOTE)}"`, 'too_long');
        continue;
      }
      for (const claim of claims) {
        const support = supportFor(claim, ticket);
        if (support.is === 'doubtful' && !(asks && claim.stage === 'expected')) doubtful.add(sentence);
        for (const finding of objections(claim, support, ticket, unrecorded))
          found.set(finding, 'unsupported_claim');
      }
    }
  }
  return { found, doubtful };
}

function objections(
  claim: Claim,
  support: Support,
  { actions }: IndexedRecords,
  unrecorded: Amount[],
): string[] {
  const said = `"${shortened(claim.clause, LONGEST_QUOTE)}"`;
  const isUnsupported = support.is === 'unsupported';
  if (claim.stage === 'not_done') return isUnsupported ? [`The state of an action contradicts ${said}`] : [];
  if (claim.stage === 'handover')
    return isUnsupported ? [`No person has this ticket, so nothing supports ${said}`] : [];
  if (isUnsupported) return [`No committed action supports ${said}`];

  // Only the action itself can say what it moved: an order's total is on record too.
  const moved = support.figures && movedIn(claim);
  const bound = findAmounts(claim.clause).filter(
    (each) => each.index === moved?.index || isAmong(unrecorded, each),
  );
  return notYielded(support.figures ?? actions.flatMap((action) => action.moved), bound).map(
    (amount) => `No committed action supports the amount ${amount.text} in ${said}`,
  );
}

/** The amount that a claim about money says was moved. "Your $50 order" only describes the order. */
function movedIn({ clause, kinds }: Claim): Amount | undefined {
  const isMoney = kinds.length > 0 && kinds.every((kind) => ['refund', 'charge', ...MOVES].includes(kind));
  return (isMoney ? findAmounts(clause) : []).find(({ text, index }) => {
    const [before, after] = [clause.slice(Math.max(index - 20, 0), index), clause.slice(index + text.length)];
    return !/\border (?:of|total(?: of| is)?) $/i.test(before) && !/^ order\b/i.test(after);
  });
}

/** Where the records name one currency, their bare numbers are in it too. */
function soleCurrency(records: unknown): string | undefined {
  const named = [...JSON.stringify(records).matchAll(/"currency(?:_?code)?":"([a-z]{3})"/gi)];
  const [first, other] = new Set(named.map(([, code]) => code?.toUpperCase()));
  return other ? undefined : first;
}
