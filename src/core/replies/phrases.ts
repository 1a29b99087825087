// How English says that something was done. Every repetition is bounded, so hostile text costs little.

const anyOf = (...sources: string[]) => sources.map((source) => new RegExp(source, 'gi'));
const raw = String.raw;

const ADVERBS = raw`(?:(?:\w{3,20}ly|now|just|already|also|all|both|since|then|not only|(?:go|gone|went) ahead and) ){0,3}`;
const PAST = raw`(?<verb>\w{2,20}ed|(?:re)?(?:sent|paid|set)|made|done|put|given|gave|frozen?|complete)\b`;
const OBJECT = raw`(?= (?:the|your|it|them|you|an?|order)\b| [$€£\d]|[.!:]|$)`;
const THING = 'refund|order|cancellation|return|exchange|address|payment|booking|request|subscription';
const PERSON = raw`(?:colleague|human|person|someone|somebody|specialist|representative|supervisor|manager|lead|agent|team|department|staff)s?`;
const WILL = raw`(?: will|'ll| (?:am|is|are) going to) ${ADVERBS}`;
const WRITE = raw`(?:get back to|be in touch|follow up|reach out|contact you|call you|write to you|keep you (?:posted|updated|informed))`;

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
  raw`^\W{0,5}(?:status: )?(?!given)${PAST}${OBJECT}`,
  raw`^\W{0,5}(?:${THING})(?: \S{0,20}\d\S{0,20}| of \S{1,20})? ${PAST}(?!:)`,
  raw`\bconsider (?:it|that|this|(?:the|your) \w+) ${PAST}`,
);

/** By how far they say that an action has come. Only `settled` is a claim without naming the action. */
export const IDIOMS = {
  settled: anyOf(raw`\b(?:(?:taken|took) care of|dealt with)\b`),
  done: anyOf(
    raw`\b(?:(?:was|were|is|been) successful|(?:went|gone) (?:through|out)|is effective|is yours again|(?:is|are) back (?:on|in|with) your?)\b`,
    raw`\byou(?: have|'ve)? (?:got|received) (?:an?|your) (?:\S{1,20} )?refund\b`,
  ),
  begun: anyOf(raw`\b(?:on (?:its|the) way|(?:head(?:ing|ed)|going|coming) back)\b`),
  asked: anyOf(
    raw`\b(?:is|are) (?:still |now )?(?:(?:waiting for|awaiting|under) (?:\w+ )?(?:approval|review)|in progress|under ?way)\b`,
    raw`\brefund is (?:still |now )?pending\b`,
  ),
};

export const DENIALS = anyOf(
  raw`\b(?:(?:has|have|was|were|did|could)(?: not|n't)|(?:was|were) unable to) (?:yet |been |be |able to ){0,3}(?<verb>\w+)`,
  raw`\b(?:no|nothing)(?: \w+){0,2} (?:has been|have been|was|were) ${PAST}`,
  raw`\b(?:(?:was|were|been) (?:declined|rejected|denied|refused)|failed|did(?: not|n't) go through)\b`,
);

export const PROMISES = anyOf(
  raw`(?:\bwill|'ll|\bshould) ${ADVERBS}(?:be ${ADVERBS})?(?!have to)(?<verb>\w+)`,
  raw`\b(?:I am|I'm|we are|we're) ${ADVERBS}(?<verb>\w{2,20}ing)\b`,
  raw`\bexpect (?:the|your|it|to)\b|\ballow (?:\S+ ){1,7}for (?:the|your) \w+ to (?=\w)`,
);
/** "You won't be charged again" promises a cancellation. */
export const ENDINGS = anyOf(
  raw`\b(?:won't|will not|will no longer) (?:be (?:charg|bill)ed (?:again|any ?more)|renew)`,
  raw`\b(?:no|(?:won't|will not) \w+ any) (?:further|more|future) (?:charge|payment|bill)s\b|\bis no longer active\b`,
);

export const CHEERS = anyOf(
  raw`\b(?:all set|all sorted|good to go|now (?:includes|has|shows|contains))\b`,
  raw`^\W{0,5}(?:all |that's |it's )?(?:done|sorted)(?:\W{0,5}$|[,:])`,
);

export const HANDOVERS = anyOf(
  raw`\b(?:let me |(?:I|we)(?:${WILL}(?:be )?|(?: am|'m| are|'re| have|'ve)? ${ADVERBS}))(?:transfer|connect|pass|hand|forward|escalat|refer|put|ask|notif|flag)\w* (?:[\w']+ ){0,7}${PERSON}\b`,
  raw`\b(?:being|been) (?:transferred|connected|passed|handed|forwarded|escalated) (?:\w+ ){0,4}${PERSON}\b`,
  raw`\b${PERSON}(?:,? \w+){0,4}${WILL}(?:${WRITE}|take|help|assist|handle|look|review|e-?mail|write|reply|respond|be with|pick)`,
  raw`\b${PERSON} (?:(?:is taking|takes) (?:\w+ )?over|is looking into)\b`,
  raw`\b(?:I|we)${WILL}${WRITE}|\byou${WILL}(?:hear (?:back|from)|be contacted)`,
);

export const CONDITION =
  /\b(?:if|once|when|after(?! \w+ing)|until|unless|before|whether|as soon as|in case|provided|upon|ensure|make sure)\b/i;
export const REFUSAL =
  /\b(?:declined|rejected|denied|refused|expired|withdrawn|failed|not approved|turned down)\b/i;
export const ASKS =
  /\b(?:please|you) (?:\w+ )?(?:confirm|provide|specify|choose)|\b(?:proceed|go ahead|correct)\b[^.?!]{0,200}\?|\b(?:like|want|wish) (?:me )?to (?:proceed|go ahead)|\blet me know (?:which|how|what|your|the)\b/i;
export const TENTATIVE =
  /\b(?:confirm|like|prefer)\b(?![^.?!]{0,200}\b(?:else|further)\b)[^.?!]{0,200}\?|(?<!\bno |\bwithout )\b(?:approval|approves|review it)\b/i;

const NEGATION =
  /\b(?:not(?! only)|no(?! problem| worries| longer needed)|nothing|none|neither|nor|never|unable|cannot|without)\b|n't\b/i;
/** "The order (not the first) that you did not want" negates nothing. */
const ASIDE = /\([^()]*\)|\b(?:you|that) (?:did not|didn't|do not|don't|never|no longer) \w+/gi;
const QUESTION =
  /^\W{0,5}(?:\w+, )?(?:[cw]ould|can|do|did|shall|should|is|are|was|were|has|have|wh\w+|how)\b/i;
const NEW_STATEMENT = new RegExp(
  [
    '; | [-–] |—|, (?:and |so |(?=I\\b))',
    raw`,? (?:but|however|although|though|because|while|which)\b`,
    raw` and (?=(?:I|we|you|your|the|an?|it|no|nothing)(?:'| (?:[^,]{0,60}? )?(?:have|has|will|was|were|is)\b))`,
  ].join('|'),
  'i',
);

export const LIST_MARK = /^(?:[-•#]+|\d+\.) /;

export const sentencesOf = (text: string): string[] =>
  text
    .replaceAll('’', "'")
    .replace(/[^\S\n]+/g, ' ')
    .split(/\n|(?<=[.!?]["”)]?)(?<!^ ?\d\d?\.|\b(?:Mrs?|Ms|Dr|St|e\.g|i\.e|vs)\.) |(?<=。)/m)
    .map((sentence) => sentence.trim())
    .filter(Boolean);

/** Cuts a sentence where a second statement begins, so that each has its own negation. Drops questions. */
export const clausesOf = (sentence: string): string[] =>
  sentence
    .split(NEW_STATEMENT)
    .map((clause) => clause.trim())
    .filter((clause) => !(clause.endsWith('?') && QUESTION.test(clause)));

export interface Phrase {
  text: string;
  verb: string;
  byAgent: boolean;
  /** The words before it, back to a comma, and all those after it. */
  lead: string;
  rest: string;
}

/** The matches that are said in earnest. A negation or condition reaches only as far as the next comma. */
export function asserted(clause: string, patterns: readonly RegExp[]): Phrase[] {
  return patterns
    .flatMap((pattern) => [...clause.matchAll(pattern)])
    .flatMap(({ 0: text, index, groups }) => {
      const before = clause.slice(Math.max(index - 200, 0), index).replace(ASIDE, '');
      const lead = before.split(/[,:] /).at(-1) ?? '';
      const rest = clause.slice(index + text.length, index + text.length + 200);
      const byAgent = /^(?:I|we)\b/i.test(text) || /\b(?:I|we) ?$/i.test(lead);
      if (isGoverned(lead, byAgent) || /^ (?:not|no|nothing|up)\b/i.test(rest)) return [];
      return [{ text, verb: groups?.verb?.toLowerCase() ?? '', byAgent, lead, rest }];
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

const GENERAL_RULE = /\b(?:within|daily|monthly|every|per|only|usually|normally|typically|generally)\b/i;
const PREMISE = /\b(?:since|as|because|(?:al)?though|sorry|understand) [^,]{0,80}$/i;

/** Policy, history and what the customer did or said: none of it says that this ticket did something. */
export function isBackground({ text, verb, lead, rest, byAgent }: Phrase, sentence: string): boolean {
  if (/\byou ?$/i.test(lead) && /^(?:'ve|have|had|successfully) (?!.*been)/i.test(text)) return true;
  if (!byAgent && /\byou (?:said|say|mention\w*|wrote)\b|^our (?:polic|terms|price)/i.test(lead)) return true;
  if (/^is (?!now|being|already)/i.test(text)) {
    return (
      /\b(?:an?|each|any) (?:\w+ ){1,2}$/i.test(lead) ||
      GENERAL_RULE.test(sentence) ||
      CONDITION.test(sentence)
    );
  }
  if (verb.startsWith('refund') || /(?:refund|money|(?<!of )\p{Sc}\S+)(?: \S+)? $/iu.test(lead)) return false;
  // "The code we emailed you".
  if (byAgent) return /\b(?:the|that) (?:\S+ ){1,3}$/i.test(lead) && /^(?:sent|e?mailed)$/.test(verb);
  if (!/^(?:was|were) /i.test(text)) return false;
  const isDated = /^ (?:on|in|with|more|less|over|within|last|\w+ \w+ ago)\b/i.test(rest);
  const isOrigin =
    /^(?:made|placed|booked|created|reserved|scheduled|opened)$/.test(verb) && !text.includes('success');
  return (isDated && isOrigin) || PREMISE.test(sentence.slice(0, sentence.indexOf(text)));
}
