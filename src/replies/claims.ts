import { type KindOf, kindsIn, roleOf } from './verbs.ts';

export interface Claim {
  clause: string;
  verb: string;
  /** The kinds of action that it may be about. None: any. */
  kinds: string[];
  /** `implied` takes an action for granted without saying that it was done: "you will get your refund". */
  says: 'done' | 'asked' | 'implied';
  /** "I have cancelled it", which no record of an earlier cancellation makes true. */
  byAgent: boolean;
}

const ADVERBS = String.raw`(?:(?:\w{3,20}ly|now|just|already|also|all|both|since|indeed|gone ahead and|went ahead and) ){0,3}`;
const PAST = String.raw`(?<verb>\w{2,20}ed|(?:re)?sent|made|done|(?:re)?paid|put|(?:re)?set|given|gave|frozen?|complete)\b`;
const pattern = (source: string) => new RegExp(source, 'gi');

const DONE = [
  pattern(String.raw`(?:\b(?:has|have|had)|'ve|'s) ${ADVERBS}(?:been )?${ADVERBS}${PAST}`),
  pattern(
    String.raw`\b(?:was|were|got|is|are(?= now| being| all| both| already)) ${ADVERBS}(?:being )?${PAST}`,
  ),
  pattern(String.raw`\b(?:I|we) ${ADVERBS}${PAST}`),
  pattern(String.raw`\b(?:I|we) (?:managed|was able|were able) to (?<verb>\w+)`),
  pattern(String.raw`\bsuccessfully ${PAST}`),
  pattern(String.raw`\b${PAST} successfully`),
  // Headlines: "Refunded $20 to your card", "Order A-1 cancelled", "Done: refund of $20".
  pattern(String.raw`^\W*${PAST}(?= (?:the|your|it|order|\p{Sc}|[$€£\d])|[.!:]|$)`),
  pattern(
    String.raw`^\W*(?:refund|order|return|exchange|address|payment|booking|request)(?: \S*\d\S*| of \S+)? ${PAST}(?!:)`,
  ),
];
const SUCCEEDED =
  /\b(?:(?:was|were|is|been) successful|(?:went|gone) through|taken care of|on (?:its|the) way)\b/gi;
const IMPLIED = [
  pattern(String.raw`(?:\bwill|'ll|\bshould) ${ADVERBS}(?:be ${ADVERBS})?(?<verb>\w+)`),
  pattern(String.raw`\b(?:I am|I'm|we are|we're) ${ADVERBS}(?<verb>\w{2,20}ing)\b`),
];
const CHEERFUL =
  /\b(?:all set|all sorted|good to go|now (?:includes|has|shows|contains))\b|^\W*(?:all )?(?:done|sorted)\W*$/i;
const ARRIVAL = /^(?:receive|see|get|appear|arrive|reach|show|go|reflect)/i;

const NEGATED =
  /\b(?:not|no(?! (?:problem|worries|longer needed))|nothing|none|neither|nor|never|unable|cannot|without)\b|n't\b/i;
const CONDITION =
  /\b(?:if|once|when|after|until|unless|before|whether|as soon as|in case|provided|upon|ensure|make sure)\b/i;
const AWAITS = /\b(?:for|awaiting|pending|needs?|to) (?:\w+ ){0,3}(?:approv|review|confirm|sign)/i;
const REFUSAL = /\b(?:declined|rejected|denied|refused|expired|withdrawn|failed)\b/i;

/** Sentences, cut where a second statement begins, so that each has its own negation and its own amounts. */
export function clausesOf(text: string): { clause: string; sentence: string }[] {
  const plain = text
    .replace(/[*`]|\p{Cf}/gu, '')
    .replace(/’/g, "'")
    .replace(/[^\S\n]+/g, ' ');
  return plain
    .split(/\n|(?<=[.!?]["”)]?) /)
    .flatMap((sentence) =>
      sentence
        .split(
          /; | [-–—] |—|,? \b(?:but|however|although|though|because|while|which)\b|, (?:and|so) | and (?=(?:I|we|you|your|the|a|an|it|no|nothing)\b(?:'| [^,]{0,60}?\b(?:have|has|will|was|were|is)\b))/i,
        )
        .map((clause) => ({ clause: clause.trim(), sentence })),
    );
}

/** Where an English text says that something has been done. */
export function findClaims(text: string, kindOf: KindOf): Claim[] {
  return clausesOf(text).flatMap(({ clause, sentence }) => {
    if (
      /\?\W{0,5}$/.test(clause) &&
      /^\W{0,5}(?:\w+, )?(?:would|could|can|do|did|shall|should|is|are|was|were|has|have|wh\w+|how)\b/i.test(
        clause,
      )
    )
      return [];
    const isOpen = CONDITION.test(sentence) || REFUSAL.test(clause);
    return [...statedIn(clause, kindOf), ...(isOpen ? [] : impliedIn(clause, kindOf))];
  });
}

function statedIn(clause: string, kindOf: KindOf): Claim[] {
  const nouns = kindsIn(clause, kindOf);
  const claims = asserted(clause, DONE).flatMap(({ verb, byAgent }): Claim[] => {
    const [kind, role] = [kindOf(verb), roleOf(verb)];
    const isAbout = nouns.length > 0 || /\brequest/i.test(clause);
    if (!kind && !role) return [];
    if (!kind && role !== 'doing' && !isAbout) return [];
    if (!kind && /^\W*\w+\W*$/.test(clause)) return [];

    const asked =
      role === 'asking' || (AWAITS.test(clause) && !['refund', 'charge', 'cancel'].includes(kind ?? ''));
    const kinds = asked && AWAITS.test(clause) ? [] : kind && !/\bstatus\b/i.test(clause) ? [kind] : nouns;
    return [{ clause, verb, kinds, says: asked ? 'asked' : 'done', byAgent }];
  });
  if (nouns.length > 0 && asserted(clause, [SUCCEEDED]).length > 0) {
    claims.push({ clause, verb: '', kinds: nouns, says: 'done', byAgent: false });
  }
  return claims;
}

function impliedIn(clause: string, kindOf: KindOf): Claim[] {
  const nouns = kindsIn(clause, kindOf);
  const promises = asserted(clause, IMPLIED).flatMap(({ verb }) => {
    const kind = kindOf(verb);
    if (kind) return [[kind]];
    return nouns.length > 0 && (roleOf(verb) || ARRIVAL.test(verb)) ? [nouns] : [];
  });
  const cheers = asserted(clause, [new RegExp(CHEERFUL, 'gi'), SUCCEEDED]).map(() => []);
  return [...promises, ...cheers].map((kinds) => ({
    clause,
    verb: '',
    kinds,
    says: 'implied',
    byAgent: true,
  }));
}

/** The matches that no negation or condition governs. Either reaches only as far as the next comma. */
function asserted(clause: string, patterns: readonly RegExp[]): { verb: string; byAgent: boolean }[] {
  return patterns
    .flatMap((each) => [...clause.matchAll(each)])
    .flatMap(({ 0: match, index, groups }) => {
      const before = clause.slice(Math.max(index - 200, 0), index);
      const lead = (before.split(/, |: /).at(-1) ?? '').replace(/\([^()]*\)/g, '');
      const after = clause.slice(index + match.length, index + match.length + 10);
      if (NEGATED.test(lead) || CONDITION.test(lead) || /^ (?:not|no|nothing)\b/i.test(after)) return [];
      if (/\b(?:you|you've|would|could|might|may) ?$/i.test(lead)) {
        if (!/^(?:will|'ll|should|(?:have|'ve) been|were)/i.test(match)) return [];
      }
      const byAgent = /^(?:I|we)\b/i.test(match) || /\b(?:I|we) ?$/i.test(lead);
      return [{ verb: groups?.verb?.toLowerCase() ?? '', byAgent }];
    });
}
