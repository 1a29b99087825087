import {
  asserted,
  CHEERS,
  CONDITION,
  DENIALS,
  ENDINGS,
  HANDOVERS,
  isBackground,
  type Phrase,
  PROMISES,
  REFUSAL,
  STATEMENTS,
  SUCCESSES,
} from './phrases.ts';
import { findAmounts } from './amounts.ts';
import { type KindOf, kindsIn, roleOf } from './verbs.ts';

/**
 * How far an action has come, by the reply. `promised` takes one for granted ("you will get your refund"),
 * and `expected` does so in a proposal or a cheer. `handover` says that a person will act.
 */
export type Stage = 'done' | 'begun' | 'asked' | 'tried' | 'promised' | 'expected' | 'not_done' | 'handover';

export interface Claim extends Pick<Phrase, 'verb' | 'byAgent'> {
  clause: string;
  /** The kinds of action that it may be about. None: any. */
  kinds: string[];
  stage: Stage;
}

export interface Setting {
  sentence: string;
  kindOf: KindOf;
  /** Of the whole reply: it tells of a refusal, or it waits for the customer's answer. */
  refuses: boolean;
  asks: boolean;
  /** Some action of the ticket has committed. */
  hasActed: boolean;
}

const FOR_APPROVAL =
  /\b(?:for|awaiting|pending|needs?|to) (?:\w+ ){0,3}(?:approv|review|confirm|sign|lead|manager|supervisor|colleague|team)/i;
const MONEY = /\b(?:money|funds|full amount|the credit(?! card))\b|\bpaid (?:\w+ )?back\b/i;
const ARRIVAL = /^(?:receiv|see|get|appear|arriv|reach|show|go|reflect|land|hit|have|back|with|$)/;
/** Money that is sent, added or returned is refunded. */
export const MOVES = ['send', 'add', 'return', 'transfer'];

/** Where an English clause says that something has been done, has not, or will be. */
export function findClaims(clause: string, { sentence, kindOf, refuses, asks }: Setting): Claim[] {
  const named = kindsIn(clause, kindOf);
  const isMoney = named.includes('refund') || MONEY.test(clause) || findAmounts(clause).length > 0;
  const nouns = named.length === 0 && isMoney ? ['refund', 'charge'] : named;
  const isRequest = /\brequest\b/i.test(clause);
  // "I asked for it, but it was declined" claims no more than an attempt.
  const asking = refuses ? 'tried' : 'asked';

  const claims = new Map<string, Claim>();
  const add = ({ verb, byAgent }: Phrase, stage: Stage, kinds = kindsOf(verb)) =>
    claims.set(`${verb} ${stage} ${byAgent}`, { clause, verb, byAgent, stage, kinds });
  const kindsOf = (verb: string) => {
    const kind = kindOf(verb);
    // "The status was changed to cancelled" is about a cancellation.
    if (!kind || /\bstatus\b/i.test(clause)) return nouns;
    return isMoney && MOVES.includes(kind) ? [kind, 'refund'] : [kind];
  };

  const isOpen = CONDITION.test(sentence) || /\b(?:you (?:can|could|may)(?! expect)|means)\b/i.test(sentence);
  for (const phrase of isOpen ? [] : asserted(clause, HANDOVERS)) add(phrase, 'handover', []);
  const isHandover = claims.size > 0;

  for (const phrase of asserted(clause, STATEMENTS)) {
    const { text, verb } = phrase;
    const [kind, role] = [kindOf(verb), roleOf(verb)];
    // "I have handled it" is a claim without saying of what. A bare "Done" is only a cheer.
    const standsAlone = role === 'doing' && /^(?:has|have|'ve|I|we|was|were|consider) /i.test(text);
    if (!kind && !standsAlone && !(role && (nouns.length > 0 || isRequest))) continue;
    if (isBackground(phrase, sentence)) continue;

    const isUnderWay = /\bbeing\b/i.test(text);
    if ((FOR_APPROVAL.test(clause) || isHandover || verb === 'escalated') && (!kind || MOVES.includes(kind)))
      add(phrase, asking, []);
    else if (role === 'asking' || (role === 'weak' && isRequest) || (isUnderWay && !kind))
      add(phrase, asking);
    else add(phrase, isUnderWay || verb === 'approved' ? 'begun' : 'done');
  }
  for (const phrase of asserted(clause, SUCCESSES)) {
    if (nouns.length === 0 && !/care|dealt/.test(phrase.text)) continue;
    add(
      phrase,
      /(?:approval|review|progress|pending)$/.test(phrase.text)
        ? asking
        : /(?:way|back)$/.test(phrase.text)
          ? 'begun'
          : 'done',
    );
  }
  for (const phrase of asserted(clause, DENIALS)) {
    const { verb } = phrase;
    if (kindOf(verb) ?? (nouns.length > 0 && (!verb || roleOf(verb)))) add(phrase, 'not_done');
  }
  if (isOpen || isHandover || REFUSAL.test(clause)) return [...claims.values()];

  const promised = asks ? 'expected' : 'promised';
  for (const phrase of asserted(clause, PROMISES)) {
    const { verb, lead, rest } = phrase;
    const isPolicy = /\b(?:an?|any|all|each|every|refunds) (?:\w+ ){0,2}$/i.test(lead) || rest.endsWith(':');
    if (kindOf(verb) ?? (nouns.length > 0 && (roleOf(verb) ?? ARRIVAL.test(verb))))
      add(phrase, isPolicy ? 'expected' : promised);
  }
  for (const phrase of asserted(clause, ENDINGS)) add(phrase, promised, ['cancel']);
  for (const phrase of asserted(clause, [...CHEERS, ...SUCCESSES])) add(phrase, 'expected', []);
  return [...claims.values()];
}

const TOUCHES =
  /\b(?:money|funds|cash|amount|sum|balance|invoice|pay(?:ing|ment|out)?|cards?|bank|credit|vouchers?|coupons?|discounts?|free|subscription|plan|membership|sort(?:ed|ing)|settled|resolved|fixed|care of|all set|colleague|someone|team|specialist|touch|hear|back|will|won't|shortly|soon|now|already|no longer|no more|any ?more|been|news|yes|approved|expect|guarantee|promise)\b|'ll\b/i;
const OWN_DEED =
  /\b(?:I|we)(?:'ve| have|'m| am|'re| are)? (?:\w+ly |just |now |already )?(?!(?:need|check|look|locat|review|verif|authenticat|retriev|identif|not|confirm|understand|unab|try|tri|see|find|hav|receiv|apolog|miss)\w*)(?:\w+(?:ed|ing)|sent|made|put|took|taken|got|gave|given|done|did|set)\b/i;
const DECLINES = /\b(?:cannot|can't|unable to|not able to)\b/i;
/** Asks or offers. */
const STATES_NOTHING =
  /\b(?:(?:please|could you|can you|to) (?:\w+ )?(?:provide|confirm|specify|choose|select|share|tell|proceed)|let (?:me|us) know|feel free|(?:I|we)(?:'ll| will| would)? (?:\w+ )?(?:need|can(?!'t))|(?:happy|glad|here) to|(?:if|once|when|whether) you(?:'d| would| still)? (?:like|want|wish|need|have|confirm|provide|prefer|decide|choose|agree)|you (?:\w+ )?(?:want|would like|wish|need))\b/i;

/** Whether a clause in which the rules found no claim may hold one in other words. */
export function mayClaim(clause: string, { sentence, kindOf, asks, hasActed }: Setting): boolean {
  // "Price: $20" is a record, checked as an amount, and a reservation is a thing more often than an action.
  const kinds = kindsIn(clause.replace(/\b(?:reservation|booking)s?\b/gi, ''), kindOf);
  if (
    /^[^:]{1,40}: [^.!]*(?:\.\d[^.!]*)?$/.test(clause) &&
    kinds.length === 0 &&
    !/\b(?:is|are|will|has|have|you)\b/i.test(clause)
  )
    return false;
  const touches = TOUCHES.test(clause) || kinds.length > 0 || findAmounts(clause).length > 0;
  if (OWN_DEED.test(clause)) return true;
  if (!touches || STATES_NOTHING.test(clause) || (DECLINES.test(clause) && !hasActed)) return false;
  // A proposal is full of prices and actions, and says what would happen.
  return (
    !asks ||
    (/\b(?:your?|the money|it)\b.{0,40}(?:\b(?:is|are|was|has|have)\b|'s)/i.test(clause) &&
      !STATES_NOTHING.test(sentence))
  );
}
