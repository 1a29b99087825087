import { type Amount, findAmounts } from './amounts.ts';
import {
  asserted,
  CHEERS,
  clausesOf,
  CONDITION,
  type Phrase,
  PROMISES,
  REFUSAL,
  STATEMENTS,
  SUCCESSES,
} from './phrases.ts';
import { type KindOf, kindsIn, roleOf } from './verbs.ts';

/** How far an action has come, by the reply. `expected` takes one for granted: "you will get your refund". */
export type Stage = 'done' | 'begun' | 'asked' | 'tried' | 'expected';

export interface Claim extends Pick<Phrase, 'verb' | 'byAgent'> {
  clause: string;
  /** The kinds of action that it may be about. None: any. */
  kinds: string[];
  stage: Stage;
}

const FOR_APPROVAL =
  /\b(?:for|awaiting|pending|needs?|to) (?:\w+ ){0,3}(?:approv|review|confirm|sign|lead|manager|supervisor|colleague|team)/i;
const MONEY = /\bmoney\b|\bpaid (?:\w+ )?back\b/i;
const ARRIVAL = /^(?:receiv|see|get|appear|arriv|reach|show|go|reflect)/;
/** Money that is sent, added or returned is refunded. */
const MOVES = ['send', 'add', 'return', 'transfer'];

/** Where an English text says that something has been done, or will be. */
export function findClaims(text: string, kindOf: KindOf): Claim[] {
  // "I asked for it, but it was declined" claims no more than an attempt.
  const asking: Stage = REFUSAL.test(text) ? 'tried' : 'asked';
  return clausesOf(text).flatMap(({ clause, sentence }) => {
    const nouns = kindsIn(clause, kindOf);
    const isMoney = nouns.includes('refund') || MONEY.test(clause) || sumsIn(clause).length > 0;
    const topic = {
      clause,
      kindOf,
      isMoney,
      nouns: nouns.length === 0 && isMoney ? ['refund', 'charge'] : nouns,
    };
    const isOpen = CONDITION.test(sentence) || REFUSAL.test(clause);
    const claims = [...statementsIn(topic, asking), ...(isOpen ? [] : expectationsIn(topic))];
    return [...new Map(claims.map((claim) => [JSON.stringify({ ...claim, clause: '' }), claim])).values()];
  });
}

interface Topic {
  clause: string;
  kindOf: KindOf;
  /** The kinds of action that any word of the clause names. */
  nouns: string[];
  isMoney: boolean;
}

function statementsIn(topic: Topic, asking: Stage): Claim[] {
  const { clause, kindOf, nouns } = topic;
  const isRequest = /\brequest\b/i.test(clause);
  const namesAction = nouns.length > 0 || isRequest;
  const awaits = FOR_APPROVAL.test(clause);

  const statements = asserted(clause, STATEMENTS).flatMap(({ text, verb, byAgent }): Claim[] => {
    const kind = kindOf(verb);
    const role = roleOf(verb);
    // "I have handled it" is a claim without saying of what. A bare "Done" is only a cheer.
    const standsAlone = role === 'doing' && /^(?:has|have|'ve|I|we|was|were) /i.test(text);
    if (!kind && !standsAlone && !(role && namesAction)) return [];

    if ((awaits || verb === 'escalated') && (!kind || MOVES.includes(kind)))
      return [{ clause, verb, byAgent, kinds: [], stage: asking }];
    const isUnderWay = /\bbeing\b/i.test(text);
    const stage =
      role === 'asking' || (role === 'weak' && isRequest) || (isUnderWay && !kind)
        ? asking
        : isUnderWay || verb === 'approved'
          ? 'begun'
          : 'done';
    return [{ clause, verb, byAgent, kinds: kindsOf(verb, topic), stage }];
  });
  const successes = (nouns.length > 0 ? asserted(clause, SUCCESSES) : []).map(
    ({ text, verb, byAgent }): Claim => ({
      clause,
      verb,
      byAgent,
      kinds: nouns,
      stage: text.endsWith('way') ? 'begun' : 'done',
    }),
  );
  return [...statements, ...successes];
}

function expectationsIn(topic: Topic): Claim[] {
  const { clause, kindOf, nouns } = topic;
  const promised = asserted(clause, PROMISES)
    .filter(({ verb }) => kindOf(verb) ?? (nouns.length > 0 && (roleOf(verb) ?? ARRIVAL.test(verb))))
    .map(({ verb }) => kindsOf(verb, topic));
  const cheered = asserted(clause, [...CHEERS, ...SUCCESSES]).map(() => []);
  return [...promised, ...cheered].map((kinds) => ({
    clause,
    verb: '',
    byAgent: true,
    kinds,
    stage: 'expected',
  }));
}

function kindsOf(verb: string, { clause, kindOf, nouns, isMoney }: Topic): string[] {
  const kind = kindOf(verb);
  // "The status was changed to cancelled" is about a cancellation.
  if (!kind || /\bstatus\b/i.test(clause)) return nouns;
  return isMoney && MOVES.includes(kind) ? [kind, 'refund'] : [kind];
}

/** The amounts of a clause, but for those that only describe an order, as in "your $50 order". */
export function sumsIn(clause: string): Amount[] {
  return findAmounts(clause).filter(({ text, index }) => {
    const [before, after] = [clause.slice(Math.max(index - 20, 0), index), clause.slice(index + text.length)];
    return !/\border (?:of|total(?: of| is)?) $/i.test(before) && !/^ order\b/i.test(after);
  });
}

export const isAboutMoney = ({ kinds }: Claim): boolean =>
  kinds.length > 0 && kinds.every((kind) => ['refund', 'charge', ...MOVES].includes(kind));
