import type { Finish, Records } from '../../agent/finish.ts';
import { type Amount, findAmounts } from './amounts.ts';
import { judgeBy } from './backing.ts';
import { type Claim, findClaims, mayClaim, MOVES } from './claims.ts';
import { told } from './deeds.ts';
import { figuresIn, isAmong, notYielded } from './figures.ts';
import { notEnglish } from './language.ts';
import { findMentions, mentionedIn } from './mentions.ts';
import { ASKS, clausesOf, REFUSAL, sentencesOf } from './phrases.ts';
import { vocabulary } from './verbs.ts';

export interface ProseOptions {
  /** A check of your own. Each finding holds the reply. Without a reader, it answers for other languages. */
  check?(text: string, records: Records): readonly string[];
}

const MOST_FINDINGS = 10;
/** Bounds the work on a runaway answer. No support reply is this long. */
const LONGEST_REPLY = 20_000;

/** Sends the model's own words, unless they state or claim something that the records do not support. */
export function prose(options: ProseOptions = {}): Finish {
  return (text, records) => {
    if (text.length > LONGEST_REPLY) {
      return { outcome: 'draft', text, reason: 'too_long', findings: ['It is too long to check.'] };
    }
    // What the customer sees: no emphasis, no invisible characters, no full-width digits.
    const plain = text.normalize('NFKC').replace(/[*`\p{Cf}]/gu, '');
    const sentences = sentencesOf(plain);
    const foreign = notEnglish(sentences, records.locale);
    const { found, doubtful } = applyRules(plain, sentences, records);
    for (const finding of options.check?.(text, records) ?? []) found.set(finding, 'custom_check');

    const [reason] = found.values();
    if (reason)
      return { outcome: 'draft', text, reason, findings: [...found.keys()].slice(0, MOST_FINDINGS) };
    if (records.hasReader) {
      const unchecked = [...new Set(sentences)].filter(
        (each) => doubtful.has(each) || foreign.includes(each),
      );
      return { outcome: 'replied', text, ...(unchecked.length > 0 && { unchecked }) };
    }
    // No findings, or the model would be asked to correct the customer's own language.
    if (foreign.length > 0 && !options.check) return { outcome: 'draft', text, reason: 'unchecked_language' };
    return { outcome: 'replied', text };
  };
}

/** `found` holds each finding with its reason, and `doubtful` the sentences that the rules cannot vouch for. */
function applyRules(text: string, sentences: readonly string[], records: Records) {
  const { evidence, actions, context, instructions, staffReplies, principal, messages } = records;
  const found = new Map<string, string>();
  const doubtful = new Set<string>();
  const kindOf = vocabulary(records.tools);

  const amounts = findAmounts(text);
  const results = evidence.map(({ data }) => data);
  const known = [context, ...results, ...actions.filter(({ status }) => status === 'committed').map(told)];
  const currency = amounts.length > 0 ? soleCurrency([known, actions.map(({ money }) => money)]) : undefined;
  const { judge, deeds } = judgeBy(records, kindOf, currency);
  const recorded = amounts.length === 0 ? [] : figuresIn([instructions, staffReplies, ...known], currency);
  recorded.push(
    ...deeds.flatMap(({ status, money, moved }) => (money && status === 'committed' ? moved : [])),
  );
  const unrecorded = notYielded(recorded, amounts);

  const reply = {
    kindOf,
    refuses: REFUSAL.test(text),
    asks: ASKS.test(text),
    hasActed: deeds.some(({ status }) => status === 'committed'),
  };
  for (const sentence of new Set(sentences)) {
    for (const clause of clausesOf(sentence)) {
      const claims = findClaims(clause, { ...reply, sentence });
      if (claims.length === 0 && mayClaim(clause, { ...reply, sentence })) doubtful.add(sentence);
      for (const claim of claims) {
        const verdict = judge(claim);
        const said = `"${quoted(clause)}"`;
        if (verdict === 'unsupported') {
          found.set(objection(claim, said), 'unsupported_claim');
          continue;
        }
        const isDoubtful = typeof verdict === 'object' ? verdict.isPartial : verdict === 'doubtful';
        if (isDoubtful && !(reply.asks && claim.stage === 'expected')) doubtful.add(sentence);

        // Only the action itself can say what it moved: an order's total is on record too.
        const figures = typeof verdict === 'object' ? verdict.figures : undefined;
        const moved = figures && movedIn(claim);
        const bound = findAmounts(clause).filter(
          (each) => each.index === moved?.index || isAmong(unrecorded, each),
        );
        for (const amount of claim.stage === 'not_done'
          ? []
          : notYielded(figures ?? deeds.flatMap((deed) => deed.moved), bound)) {
          found.set(`No committed action supports the amount ${amount.text} in ${said}`, 'unsupported_claim');
        }
      }
    }
  }

  const lacks = (kind: string, stated: string) =>
    found.set(`No record supports the ${kind} ${quoted(stated)}`, `unsupported_${kind}`);
  // A reply may repeat what was asked for, as in "the $900 you mention", but nothing follows from it.
  const asked = [
    ...figuresIn(messages, currency),
    ...deeds.flatMap(({ moved }) => moved),
    ...figuresIn(actions.map(({ summary = '' }) => summary)),
  ];
  for (const amount of unrecorded) if (!isAmong(asked, amount)) lacks('amount', amount.text);
  const isKnown = mentionedIn([
    principal.id,
    context,
    instructions,
    staffReplies,
    results,
    messages,
    actions.map(told),
  ]);
  for (const mention of findMentions(text)) if (!isKnown(mention)) lacks(mention.kind, mention.text);
  return { found, doubtful };
}

/** Where the records name one currency, their bare numbers are in it too. */
function soleCurrency(records: unknown): string | undefined {
  const named = JSON.stringify(records)
    .toUpperCase()
    .match(/(?<="CURRENCY(?:_?CODE)?":")[A-Z]{3}(?=")/g);
  return new Set(named).size === 1 ? named?.[0] : undefined;
}

/** The amount that a claim about money says was moved. "Your $50 order" only describes the order. */
function movedIn({ clause, kinds }: Claim): Amount | undefined {
  if (kinds.length === 0 || !kinds.every((kind) => ['refund', 'charge', ...MOVES].includes(kind)))
    return undefined;
  return findAmounts(clause).find(({ text, index }) => {
    const [before, after] = [clause.slice(Math.max(index - 20, 0), index), clause.slice(index + text.length)];
    return !/\border (?:of|total(?: of| is)?) $/i.test(before) && !/^ order\b/i.test(after);
  });
}

function objection({ stage }: Claim, said: string): string {
  if (stage === 'handover') return `No person has been given this ticket, so nothing supports ${said}`;
  return stage === 'not_done'
    ? `A committed action contradicts ${said}`
    : `No committed action supports ${said}`;
}

const quoted = (text: string) => (text.length > 200 ? `${text.slice(0, 200).toWellFormed()}…` : text);
