import { findAmounts } from './amounts.ts';
import {
  asserted,
  CHEERS,
  CONDITION,
  DENIALS,
  ENDINGS,
  HANDOVERS,
  IDIOMS,
  isBackground,
  type Phrase,
  PROMISES,
  REFUSAL,
  STATEMENTS,
} from './phrases.ts';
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

export interface ClauseContext {
  sentence: string;
  kindOf: KindOf;
  /** The reply tells of a refusal. */
  refuses: boolean;
  /** The reply asks for the customer's consent or details, so what it says will happen is a proposal. */
  asks: boolean;
  /** It does that, or may: it speaks of approval, or offers something. */
  isTentative: boolean;
}

const FOR_APPROVAL =
  /\b(?:for|awaiting|pending|needs?|to) (?:\w+ ){0,3}(?:approv|review|confirm|sign|lead|manager|supervisor|colleague|team)/i;
const MONEY = /\b(?:money|funds|full amount|the credit(?! card))\b|\bpaid (?:\w+ )?back\b/i;
const ARRIVAL = /^(?:receiv|see|get|appear|arriv|reach|show|go|reflect|land|hit|have|back|with|$)/;
const POSSIBILITY = /\b(?:you (?:can|could|may)(?! expect)|means)\b/i;
const IN_GENERAL = /\b(?:an?|any|all|each|every|refunds) (?:\w+ ){0,2}$/i;
/** Money that is sent, added or returned is refunded. */
export const MOVES = ['send', 'add', 'return', 'transfer'];

/** Where an English clause says that something has been done, has not, or will be. */
export function findClaims(
  clause: string,
  { sentence, kindOf, refuses, isTentative }: ClauseContext,
): Claim[] {
  const named = kindsIn(clause, kindOf);
  const isMoney = named.includes('refund') || MONEY.test(clause) || findAmounts(clause).length > 0;
  const nouns = named.length === 0 && isMoney ? ['refund', 'charge'] : named;
  const hasNoun = nouns.length > 0;
  const isRequest = /\brequest\b/i.test(clause);
  const isOpen = CONDITION.test(sentence) || POSSIBILITY.test(sentence);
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

  for (const phrase of isOpen ? [] : asserted(clause, HANDOVERS)) add(phrase, 'handover', []);
  const isHandover = claims.size > 0;

  for (const phrase of asserted(clause, STATEMENTS)) {
    const { text, verb } = phrase;
    const [kind, role] = [kindOf(verb), roleOf(verb)];
    // "I have handled it" is a claim without saying of what. A bare "Done" is only a cheer.
    const standsAlone = role === 'doing' && /^(?:has|have|'ve|I|we|was|were|consider) /i.test(text);
    if (!(kind ?? (standsAlone || (role && (hasNoun || isRequest)))) || isBackground(phrase, sentence))
      continue;

    const isUnderWay = /\bbeing\b/i.test(text);
    const isPassedOn = FOR_APPROVAL.test(clause) || isHandover || verb === 'escalated';
    const isAsked = role === 'asking' || (role === 'weak' && isRequest) || (isUnderWay && !kind);
    if (isPassedOn && (!kind || MOVES.includes(kind))) add(phrase, asking, []);
    else if (isAsked) add(phrase, asking);
    else add(phrase, isUnderWay || verb === 'approved' ? 'begun' : 'done');
  }
  for (const phrase of asserted(clause, IDIOMS.settled)) add(phrase, 'done');
  for (const stage of hasNoun ? (['done', 'begun', 'asked'] as const) : []) {
    for (const phrase of asserted(clause, IDIOMS[stage])) add(phrase, stage === 'asked' ? asking : stage);
  }
  for (const phrase of asserted(clause, DENIALS)) {
    if (kindOf(phrase.verb) ?? (hasNoun && (!phrase.verb || roleOf(phrase.verb)))) add(phrase, 'not_done');
  }
  if (isOpen || isHandover || REFUSAL.test(clause)) return [...claims.values()];

  const promised = isTentative ? 'expected' : 'promised';
  for (const phrase of asserted(clause, PROMISES)) {
    const { verb, lead, rest } = phrase;
    if (!(kindOf(verb) ?? (hasNoun && (roleOf(verb) ?? ARRIVAL.test(verb))))) continue;
    add(phrase, IN_GENERAL.test(lead) || rest.endsWith(':') ? 'expected' : promised);
  }
  for (const phrase of asserted(clause, ENDINGS)) add(phrase, promised, ['cancel']);
  for (const phrase of asserted(clause, [...CHEERS, ...IDIOMS.done, ...IDIOMS.begun]))
    add(phrase, 'expected', []);
  return [...claims.values()];
}
