import type { Ending, Finish, Records } from '../../agent/finish.ts';
import { notEnglish } from './language.ts';
import { sentencesOf } from './phrases.ts';
import { applyRules } from './rules.ts';

export interface ProseOptions {
  /** A check of your own. Each finding holds the reply. Without a reader, it answers for other languages. */
  check?(text: string, records: Records): readonly string[];
}

const MOST_FINDINGS = 10;
// No support reply is this long. Each clause is read against its sentence, so that needs a bound of its own.
const LONGEST_REPLY = 20_000;
const LONGEST_SENTENCE = 2000;

/** Sends the model's own words, unless they state or claim something that the records do not support. */
export function prose(options: ProseOptions = {}): Finish {
  return (text, records) => {
    const tooLong = (what: string): Ending => ({
      outcome: 'draft',
      text,
      reason: 'too_long',
      findings: [`${what} is too long to check.`],
    });
    // What the customer sees: no emphasis, no invisible characters, no full-width digits.
    const plain = text.normalize('NFKC').replace(/[*`\p{Cf}]/gu, '');
    if (Math.max(text.length, plain.length) > LONGEST_REPLY) return tooLong('It');
    const sentences = sentencesOf(plain);
    if (sentences.some(({ length }) => length > LONGEST_SENTENCE)) return tooLong('A sentence');
    const foreign = new Set(notEnglish(sentences, records.locale));
    const { found, doubtful } = applyRules(plain, sentences, records);
    for (const finding of options.check?.(text, records) ?? []) found.set(finding, 'custom_check');

    const [reason] = found.values();
    if (reason)
      return { outcome: 'draft', text, reason, findings: [...found.keys()].slice(0, MOST_FINDINGS) };
    if (records.hasReader) {
      const unchecked = [...new Set(sentences)].filter((each) => doubtful.has(each) || foreign.has(each));
      return { outcome: 'replied', text, ...(unchecked.length > 0 && { unchecked }) };
    }
    // No findings, or the model would be asked to correct the customer's own language.
    if (foreign.size > 0 && !options.check) return { outcome: 'draft', text, reason: 'unchecked_language' };
    return { outcome: 'replied', text };
  };
}
