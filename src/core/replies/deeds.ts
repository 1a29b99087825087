import type { ActionRecord, Records } from '../../agent/finish.ts';
import type { Json } from '../../common/json.ts';
import { leavesOf, textsOf } from '../../common/leaves.ts';
import { amountsInField, findAmounts, type Mills } from './amounts.ts';
import { findMentions, type Mention, mentionedIn } from './mentions.ts';
import { type KindOf, kindsIn, stem, wordsOf } from './verbs.ts';

/** An action, read so that a sentence can be compared with it. */
export interface Deed extends ActionRecord {
  kinds: string[];
  /** The first id in its arguments, which as a rule is the record that it changes. */
  target: Mention | undefined;
  /** Whether anything known of it, facts and output included, holds the mention. */
  involves(mention: Mention): boolean;
  /** How much of a clause is about it. An id or an amount outweighs any number of words. */
  likeness(clause: Clause): number;
}

export interface Clause {
  mentions: Mention[];
  amounts: Mills[];
  stems: Set<string>;
}

export const readClause = (text: string): Clause => ({
  mentions: findMentions(text).filter(({ kind }) => kind !== 'link'),
  amounts: findAmounts(text).map(({ mills }) => mills),
  stems: stemsOf(text),
});

/** What the model and the customer are told of an action. Its facts are for the rules alone. */
export const told = ({ input, summary = '', output = null }: ActionRecord): Json[] => [
  input,
  summary,
  output,
];

export function deedsOf({ actions, tools }: Records, kindOf: KindOf): Deed[] {
  return actions.map((action) => {
    const { tool, input, summary = '', facts = null } = action;
    const description = tools.find(({ name }) => name === tool)?.description ?? '';
    const subject = leavesOf([input, summary]).filter(({ isKey }) => !isKey);
    const texts = textsOf(subject);
    const names = mentionedIn(texts);
    const amounts = new Set(subject.flatMap(amountsInField));
    const stems = stemsOf(`${tool} ${texts.join(' ')}`);
    return {
      ...action,
      kinds: kindsIn(`${tool} ${description} ${withoutArguments(action)}`, kindOf),
      target: texts.flatMap(findMentions).find(({ kind }) => kind === 'id'),
      involves: mentionedIn(textsOf(leavesOf([...told(action), facts]))),
      likeness(clause) {
        const figures = [
          ...clause.mentions.filter(names),
          ...clause.amounts.filter((each) => amounts.has(each)),
        ];
        return 1000 * figures.length + countShared(clause.stems, stems);
      },
    };
  });
}

/** The tool's own words in a summary. A mail that says "refund" is not a refund. */
function withoutArguments({ input, summary = '' }: ActionRecord): string {
  const quoted = new Set(
    leavesOf(input).flatMap(({ value, isKey }) => (isKey ? [] : wordsOf(String(value)))),
  );
  return wordsOf(summary)
    .filter((word) => !quoted.has(word))
    .join(' ');
}

export function stemsOf(text: string): Set<string> {
  const words = wordsOf(text).filter((word) => word.length > 3);
  return new Set(words.map(stem));
}

export const countShared = (some: Set<string>, others: Set<string>): number =>
  [...some].filter((word) => others.has(word)).length;
