import type { Finish, Records } from '../../agent/finish.ts';
import type { Json } from '../../common/json.ts';
import { leavesOf, textsOf } from '../../common/leaves.ts';
import { type Amount, amountsInField, findAmounts } from './amounts.ts';
import { derivationFrom } from './arithmetic.ts';
import { backingFrom } from './backing.ts';
import { findClaims, isAboutMoney, sumsIn } from './claims.ts';
import { told } from './deeds.ts';
import { findMentions, mentionedIn } from './mentions.ts';
import { vocabulary } from './verbs.ts';

export interface ProseOptions {
  /** A check of your own, such as one for claims in another language. Each finding holds the reply. */
  check?(text: string, records: Records): readonly string[];
}

interface Finding {
  reason: string;
  finding: string;
}

const MOST_FINDINGS = 10;
/** Bounds the work on a runaway answer. No support reply is this long. */
const LONGEST_REPLY = 20_000;
const MOST_DERIVED = 30;

/** Sends the model's own words, unless they state or claim something that the records do not support. */
export function prose(options: ProseOptions = {}): Finish {
  return (text, records) => {
    const found = [
      ...checkProse(text, records),
      ...(options.check?.(text, records) ?? []).map((finding) => ({ reason: 'custom_check', finding })),
    ];
    const findings = [...new Set(found.map(({ finding }) => finding))].slice(0, MOST_FINDINGS);
    return found[0]
      ? { outcome: 'draft', text, reason: found[0].reason, findings }
      : { outcome: 'replied', text };
  };
}

function checkProse(original: string, records: Records): Finding[] {
  if (original.length > LONGEST_REPLY) return [{ reason: 'too_long', finding: 'It is too long to check.' }];
  // What a reader sees: no emphasis, no invisible characters, no full-width digits.
  const text = original.normalize('NFKC').replace(/[*`\p{Cf}]/gu, '');
  const { evidence, actions, context, instructions, staffReplies, principal, messages } = records;

  const results = evidence.map(({ data }) => data);
  const done = actions.filter(({ status }) => status === 'committed').flatMap(told);
  const recorded = [context, instructions, ...staffReplies, ...results, ...done];
  // A reply may repeat what was asked for, as in "the $900 you mention", but nothing follows from it.
  const asked = [...messages, ...actions.flatMap(told)];

  const stated = findAmounts(text);
  const unrecorded = notIn(recorded, stated);
  const isKnown = mentionedIn([principal.id, ...textsOf(leavesOf([recorded, asked]))]);
  return [
    ...checkClaims(text, records, unrecorded),
    ...exactlyNotIn(asked, unrecorded).map((amount) => unsupported('amount', amount.text)),
    ...findMentions(text).flatMap((mention) =>
      isKnown(mention) ? [] : unsupported(mention.kind, mention.text),
    ),
  ];
}

function checkClaims(text: string, records: Records, unrecorded: readonly Amount[]): Finding[] {
  const kindOf = vocabulary(records.tools);
  const backingOf = backingFrom(records, kindOf);
  const doubt = (what: string) => ({
    reason: 'unsupported_claim',
    finding: `No committed action supports ${what}`,
  });

  return findClaims(text, kindOf).flatMap((claim) => {
    const clause = `"${quoted(claim.clause)}"`;
    const backing = backingOf(claim);
    if (!backing) return doubt(clause);
    // Only the action itself can say what it moved: an order's total is on record too.
    const [moved] = claim.stage !== 'expected' && isAboutMoney(claim) ? sumsIn(claim.clause) : [];
    const doubtful = findAmounts(claim.clause).filter(
      ({ mills, index }) => index === moved?.index || unrecorded.some((amount) => amount.mills === mills),
    );
    return notIn(backing, doubtful).map((amount) => doubt(`the amount ${amount.text} in ${clause}`));
  });
}

function exactlyNotIn(records: Json[], amounts: readonly Amount[]): Amount[] {
  if (amounts.length === 0) return [];
  const known = new Set(leavesOf(records).flatMap(amountsInField));
  return amounts.filter(({ mills }) => mills !== 0 && !known.has(mills));
}

/** The amounts that the records neither hold nor yield. A derived one may be a term of the next. */
function notIn(records: Json[], amounts: readonly Amount[]): Amount[] {
  const missing = exactlyNotIn(records, amounts);
  const shown = amounts.filter((amount) => !missing.includes(amount)).map(({ mills }) => mills);
  const isDerived = derivationFrom(records);
  return missing.filter(({ mills }, position) => {
    if (shown.includes(mills)) return false;
    if (position >= MOST_DERIVED || !isDerived(mills, shown)) return true;
    shown.push(mills);
    return false;
  });
}

const unsupported = (kind: string, stated: string): Finding => ({
  reason: `unsupported_${kind}`,
  finding: `No record supports the ${kind} ${quoted(stated)}`,
});

const quoted = (text: string) => (text.length > 200 ? `${text.slice(0, 200).toWellFormed()}…` : text);
