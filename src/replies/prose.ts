import type { Finish, Records } from '../agent/finish.ts';
import type { Json } from '../common/json.ts';
import { leavesOf, textsOf } from '../common/leaves.ts';
import { type Amount, amountsInField, findAmounts } from './amounts.ts';
import { derivationFrom } from './arithmetic.ts';
import { type Claim, findClaims } from './claims.ts';
import { backingFrom, told } from './deeds.ts';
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
const MONEY_MOVES = ['refund', 'charge'];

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

  const committed = actions.filter(({ status }) => status === 'committed');
  const recorded = [
    context,
    instructions,
    ...staffReplies,
    ...evidence.map(({ data }) => data),
    ...committed.flatMap(told),
  ];
  // A reply may repeat what was asked for, as in "the $900 you mention", but nothing follows from it.
  const asked = [...messages, ...actions.flatMap(told)];

  const kindOf = vocabulary(records.tools);
  const claims = findClaims(text, kindOf);
  const backing = backingFrom(records, kindOf);
  const unsupported = unsupportedAmounts(findAmounts(text), recorded, asked);
  const isKnown = mentionedIn([principal.id, ...textsOf(leavesOf([recorded, asked]))]);

  return [
    ...claims.flatMap((claim) => checkClaim(claim, backing(claim), recorded)),
    ...unsupported.map(({ text: amount }) => ({
      reason: 'unsupported_amount',
      finding: `No record supports the amount ${amount}.`,
    })),
    ...findMentions(text)
      .filter((mention) => !isKnown(mention))
      .map(({ kind, text: stated }) => ({
        reason: `unsupported_${kind}`,
        finding: `No record supports the ${kind} ${quoted(stated)}.`,
      })),
  ];
}

function checkClaim(claim: Claim, backing: Json[] | undefined, recorded: Json[]): Finding[] {
  const doubt = (what: string) => ({
    reason: 'unsupported_claim',
    finding: `No committed action supports ${what}`,
  });
  if (!backing) return [doubt(`"${quoted(claim.clause)}"`)];

  // What the customer asked for is no support here. Nor is an order's total for what was refunded of it.
  const amounts = findAmounts(claim.clause);
  const movesMoney = claim.kinds.length > 0 && claim.kinds.every((kind) => MONEY_MOVES.includes(kind));
  const moved = claim.says === 'done' && movesMoney ? amounts.slice(0, 1) : [];
  return [
    ...unsupportedAmounts(moved, backing),
    ...unsupportedAmounts(amounts, [...recorded, ...backing]),
  ].map(({ text }) => doubt(`the amount ${text} in "${quoted(claim.clause)}"`));
}

function unsupportedAmounts(stated: readonly Amount[], recorded: Json[], asked: Json[]): Amount[] {
  if (stated.length === 0) return [];
  const amountsIn = (records: Json[]) => new Set(leavesOf(records).flatMap(amountsInField));
  const [onRecord, repeated] = [amountsIn(recorded).add(0), amountsIn(asked)];
  const isDerived = derivationFrom(recorded);

  const shown = stated.map(({ mills }) => mills).filter((mills) => onRecord.has(mills));
  return stated.filter(({ mills }) => {
    if (shown.includes(mills)) return false;
    if (!isDerived(mills, shown)) return !repeated.has(mills);
    shown.push(mills);
    return false;
  });
}

const quoted = (text: string) => (text.length > 200 ? `${text.slice(0, 200).toWellFormed()}…` : text);
