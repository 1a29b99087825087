import { eld } from './detector.ts';
import { LIST_MARK } from './phrases.ts';

/** Too short for the detector, or borrowed by so many languages that it takes them for another. */
const COURTESY =
  /^(?:hello|hi|hey|ok|okay|sorry|yes|no|bye|enjoy|regards|cheers|dear|oh|oops|yep|nope|hm+|best|fine|awesome|pending)$/;
const OTHER_SCRIPT = /[^\P{L}\p{sc=Latin}]{2}/u;

/** Ids, links and addresses have no language. */
const CODE = /(?<![!-~])[!-~]*?(?:[\d@_]|\w[./]\w)[!-~]*/g;

/** How well English fits, from 0 up to 1 where no language fits better. Names are left out. */
function englishFit(text: string, fewestWords: number): number {
  const words = [...text.replace(CODE, '0').matchAll(/[\p{L}']+/gu)]
    .filter(
      ({ 0: word, index }) => word === 'I' || (word.length > 1 && (index < 2 || !/^\p{Lu}/u.test(word))),
    )
    .map(({ 0: word }) => word.toLowerCase())
    .filter((word) => !COURTESY.test(word));
  if (words.length < fewestWords) return 1;
  const scores = eld.detect(words.join(' ')).getScores();
  return (scores.en ?? 0) / Math.max(...Object.values(scores), Number.MIN_VALUE);
}

/** The sentences that are not English, or not only. */
export function notEnglish(sentences: readonly string[], locale = 'en'): string[] {
  const isExpected = /^en\b/i.test(locale);
  const isWhole = (sentence: string) => /[.!?]$/.test(sentence) && !LIST_MARK.test(sentence);
  const isForeign = (sentence: string) => englishFit(sentence, 1) < (isExpected ? 0.9 : 1);
  // Beside English prose, a heading or an entry of a list is mostly names, so it takes more to tell.
  const hasProse =
    isExpected && sentences.some((each) => isWhole(each) && /[a-z] [a-z]/.test(each) && !isForeign(each));
  return sentences.filter(
    (sentence) =>
      OTHER_SCRIPT.test(sentence) ||
      ((isWhole(sentence) || !hasProse) && isForeign(sentence)) ||
      sentence.split(/[,;:(—]/).some((part) => englishFit(part.replace(LIST_MARK, ''), 3) < 0.6),
  );
}
