import { findAmounts } from './amounts.ts';
import type { ClauseContext } from './claims.ts';
import { LIST_MARK } from './phrases.ts';
import { kindsIn } from './verbs.ts';

// A doubt costs one call of the reader, and a miss may cost a false word, so these err towards doubt.

const anyOf = (...sources: string[]) => new RegExp(String.raw`\b(?:${sources.join('|')})\b`, 'i');

const TOUCHES = anyOf(
  'money|funds|cash|amount|sum|balance|invoice|pay(?:ing|ment|out)?|cards?|bank|credit|vouchers?|coupons?|discounts?',
  'free|subscription|plan|membership|sort(?:ed|ing)|settled|resolved|fixed|all set|approved|yes|news|back|been',
  'colleague|someone|team|specialist|touch|hear',
  "will|ll|won't|shortly|soon|now|already|no longer|no more|any ?more|expect|guarantee|promise",
);
const LOOKING =
  'need|check|look|locat|review|verif|authenticat|retriev|identif|not|confirm|understand|tr[yi]|see|find|hav|receiv|apolog|miss';
const OWN_ACTION = anyOf(
  String.raw`(?:I|we)(?:'ve| have|'m| am|'re| are)? (?:\w+ly |just |now |already )?(?!${LOOKING})(?:\w+(?:ed|ing)|sent|made|put|took|taken|got|gave|given|done|did|set)`,
);
const NOT_TELLING = '(?! (?:confirm|see|assure|tell|say|report|let|inform|promise|guarantee))';
const ASKS_OR_OFFERS = anyOf(
  String.raw`(?:please|could you|can you) (?:\w+ )?(?:provide|confirm|specify|choose|select|share|tell)|to proceed`,
  String.raw`let (?:me|us) know|feel free|you (?:\w+ )?(?:want|would like|wish|need)`,
  String.raw`(?:(?:I|we)(?:'ll| will| would)? (?:\w+ )?(?:need|can(?!'t))|(?:happy|glad|here) to)${NOT_TELLING}`,
  "(?:if|once|when|whether) you(?:'d| would| still)? (?:like|want|wish|need|have|confirm|provide|prefer|decide|choose|agree)",
);
/** "Let me know if it does not arrive" takes something for granted. */
const AWAITED = anyOf(
  "(?:not|hasn't|doesn't|don't|isn't|haven't) (?:\\w+ )?(?:arrive|appear|show|see|back|receive)\\w*",
);
const DECLINES = anyOf("cannot|can't|unable to|not able to");
const OF_THE_PRESENT = /\b(?:your?|the money|it)\b.{0,40}(?:\b(?:is|are|was|has|have)\b|'s)/i;

/** Whether a clause in which the rules found no claim may hold one in other words. */
export function mayClaim(
  clause: string,
  { sentence, kindOf, asks }: ClauseContext,
  hasActed: boolean,
): boolean {
  if (OWN_ACTION.test(clause) || AWAITED.test(clause)) return true;
  if (ASKS_OR_OFFERS.test(clause) || (DECLINES.test(clause) && !hasActed)) return false;
  // A proposal is full of prices and actions, and says what would happen.
  if (asks && (ASKS_OR_OFFERS.test(sentence) || !OF_THE_PRESENT.test(clause))) return false;
  // A reservation is a thing more often than an action.
  if (kindsIn(clause.replace(/\b(?:reservation|booking)s?\b/gi, ''), kindOf).length > 0) return true;
  // "- Price: $20" only repeats a record, and is checked as an amount.
  if (LIST_MARK.test(sentence) && !/\b(?:is|are|will|has|have|your?)\b/i.test(sentence)) return false;
  return TOUCHES.test(clause) || findAmounts(clause).length > 0;
}
