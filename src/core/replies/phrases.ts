// How English says that something was done. Every repetition is bounded, so hostile text costs little.

const anyOf = (...sources: string[]) => sources.map((source) => new RegExp(source, 'gi'));
const raw = String.raw;

const ADVERBS = raw`(?:(?:\w{3,20}ly|now|just|already|also|all|both|since|then|not only|(?:gone|went) ahead and) ){0,3}`;
const PAST = raw`(?<verb>\w{2,20}ed|(?:re)?(?:sent|paid|set)|made|done|put|given|gave|frozen?|complete)\b`;
const OBJECT = raw`(?= (?:the|your|it|them|you|an?|order)\b| [$€£\d]|[.!:]|$)`;
const THING = 'refund|order|cancellation|return|exchange|address|payment|booking|request|subscription';

export const STATEMENTS = anyOf(
  raw`(?:\b(?:has|have|had)|'ve|'s) ${ADVERBS}(?:been )?${ADVERBS}${PAST}`,
  raw`\b(?:was|were|got|is|are(?= now| being| all| both| already)|are(?<=\byour \w{1,20} are)) ${ADVERBS}(?:being )?${PAST}`,
  raw`\b(?:I|we) ${ADVERBS}${PAST}`,
  raw`\b(?:I|we) (?:did(?! not)|(?:managed|was able|were able) to) (?<verb>\w+)`,
  raw`\bsuccessfully ${PAST}`,
  raw`\b${PAST} successfully`,
  // "I have checked the order and cancelled it", but not "it can be cancelled and refunded".
  raw`\band(?<=\b(?:I|we|been)\b.{1,200})(?<!\bbe\b.{1,200}) ${ADVERBS}${PAST}${OBJECT}`,
  // Headlines: "Refunded $20", "Done: refund of $20", "Order A-1 cancelled".
  raw`^\W{0,5}(?:status: )?${PAST}${OBJECT}`,
  raw`^\W{0,5}(?:${THING})(?: \S{0,20}\d\S{0,20}| of \S{1,20})? ${PAST}(?!:)`,
);

export const SUCCESSES = anyOf(
  raw`\b(?:(?:was|were|is|been) successful|(?:went|gone) through|(?:taken|took) care of|(?:is|are) back (?:on|in) your|on (?:its|the) way)\b`,
  raw`\byou(?: have|'ve)? (?:got|received) (?:an?|your) (?:\S{1,20} )?refund\b`,
);

export const PROMISES = anyOf(
  raw`(?:\bwill|'ll|\bshould) ${ADVERBS}(?:be ${ADVERBS})?(?<verb>\w+)`,
  raw`\b(?:I am|I'm|we are|we're) ${ADVERBS}(?<verb>\w{2,20}ing)\b`,
);

export const CHEERS = anyOf(
  raw`\b(?:all set|all sorted|good to go|now (?:includes|has|shows|contains))\b`,
  raw`^\W{0,5}(?:all |that's |it's )?(?:done|sorted)(?:\W{0,5}$|[,:])`,
);

export const CONDITION =
  /\b(?:if|once|when|after(?! \w+ing)|until|unless|before|whether|as soon as|in case|provided|upon|ensure|make sure)\b/i;
export const REFUSAL =
  /\b(?:declined|rejected|denied|refused|expired|withdrawn|failed|not approved|turned down)\b/i;

const NEGATION =
  /\b(?:not(?! only)|no(?! problem| worries| longer needed)|nothing|none|neither|nor|never|unable|cannot|without)\b|n't\b/i;
/** "The order (not the first) that you did not want" negates nothing. */
const ASIDE = /\([^()]*\)|\b(?:you|that) (?:did not|didn't|do not|don't|never|no longer) \w+/gi;
const QUESTION =
  /^\W{0,5}(?:\w+, )?(?:[cw]ould|can|do|did|shall|should|is|are|was|were|has|have|wh\w+|how)\b/i;
const NEW_STATEMENT = new RegExp(
  [
    '; | [-–] |—|, (?:and|so) ',
    raw`,? (?:but|however|although|though|because|while|which)\b`,
    raw` and (?=(?:I|we|you|your|the|an?|it|no|nothing)(?:'| (?:[^,]{0,60}? )?(?:have|has|will|was|were|is)\b))`,
  ].join('|'),
  'i',
);

/** Cuts sentences where a second statement begins, so that each has its own negation. Drops questions. */
export function clausesOf(text: string): { clause: string; sentence: string }[] {
  const plain = text.replaceAll('’', "'").replace(/[^\S\n]+/g, ' ');
  return plain
    .split(/\n|(?<=[.!?]["”)]?) /)
    .flatMap((sentence) => sentence.split(NEW_STATEMENT).map((part) => ({ clause: part.trim(), sentence })))
    .filter(({ clause }) => !(clause.endsWith('?') && QUESTION.test(clause)));
}

export interface Phrase {
  text: string;
  verb: string;
  byAgent: boolean;
}

/** The matches that are said in earnest. A negation or condition reaches only as far as the next comma. */
export function asserted(clause: string, patterns: readonly RegExp[]): Phrase[] {
  return patterns
    .flatMap((pattern) => [...clause.matchAll(pattern)])
    .flatMap(({ 0: text, index, groups }) => {
      const before = clause.slice(Math.max(index - 200, 0), index).replace(ASIDE, '');
      const lead = before.split(/[,:] /).at(-1) ?? '';
      const after = clause.slice(index + text.length, index + text.length + 10);
      const byAgent = /^(?:I|we)\b/i.test(text) || /\b(?:I|we) ?$/i.test(lead);
      if (isGoverned(lead, byAgent) || /^ (?:not|no|nothing|up)\b/i.test(after)) return [];

      const isCustomers = /\byou ?$/i.test(lead) && /^(?:'ve|have|had|successfully) (?!.*been)/i.test(text);
      const isInGeneral =
        /^is /i.test(text) &&
        (/^(?:an?|each|every) /i.test(lead) || /^ (?:within|daily|every)\b/i.test(after));
      const isAboutUs = /^our (?!team|staff|system|agent)\w+ $/i.test(lead);
      if (isCustomers || isInGeneral || isAboutUs) return [];
      return [{ text, verb: groups?.verb?.toLowerCase() ?? '', byAgent }];
    });
}

/** "I" begins a statement of its own, so only the words just before it count: "I don't think I have…". */
function isGoverned(lead: string, byAgent: boolean): boolean {
  if (/\b(?:would|could|might|may|be) $/i.test(lead)) return true;
  const rest = lead.replace(/\b(?:I|we) ?$/i, '').trim();
  const isOwnStatement = byAgent && !/\b(?:that|think|say|sure|mean|confirm)$/i.test(rest);
  const scope = isOwnStatement ? (/(?:as soon as|in case|make sure|\w+)$/i.exec(rest)?.[0] ?? '') : lead;
  return NEGATION.test(scope) || CONDITION.test(scope);
}
