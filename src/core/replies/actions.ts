import type { ActionRecord, Records } from '../../agent/finish.ts';
import type { Json } from '../../common/json.ts';
import { leavesOf, textsOf } from '../../common/leaves.ts';
import { exponentOf } from '../../common/money.ts';
import { type Amount, findAmounts, toMills } from './amounts.ts';
import { type Figure, figuresIn, isAmong } from './figures.ts';
import { findMentions, type Mention, mentionedIn } from './mentions.ts';
import { type KindOf, kindsIn, stemsOf, wordsOf } from './verbs.ts';

/** An action, read so that a sentence can be compared with it. */
export interface IndexedAction extends ActionRecord {
  kinds: string[];
  stems: Set<string>;
  /** The money that it declares, or else any figure that is told of it. */
  moved: Figure[];
  /** The first id in its arguments, which as a rule is the record that it changes. */
  target: Mention | undefined;
  /** Whether anything known of it, facts and output included, holds the mention. */
  involves(mention: Mention): boolean;
  /** How much of a clause is about it. An id or an amount outweighs any number of words. */
  likeness(mentions: Mention[], amounts: Amount[], stems: string[]): number;
}

/** What the model and the customer are told of an action. Its facts are for the rules alone. */
export const told = ({ input, summary = '', output = null }: ActionRecord): Json[] => [
  input,
  summary,
  output,
];

export function indexActions(
  { actions, tools }: Records,
  kindOf: KindOf,
  fallback?: string,
): IndexedAction[] {
  return actions.map((action) => {
    const { tool, input, summary = '', facts = null, money } = action;
    const description = tools.find(({ name }) => name === tool)?.description ?? '';
    const given = textsOf(leavesOf(input).filter(({ isKey }) => !isKey));
    const names = mentionedIn([given, summary]);
    const stems = new Set(stemsOf(`${tool} ${given.join(' ')} ${summary}`));
    // Only the tool's own words count. A mail that says "refund" is not a refund.
    const quoted = new Set(given.flatMap(wordsOf));
    const own = wordsOf(summary).filter((word) => !quoted.has(word));
    const moved = money
      ? [{ mills: toMills(money.amount / 10 ** exponentOf(money.currency)), currency: money.currency }]
      : figuresIn(told(action), findAmounts(summary)[0]?.currency ?? fallback);
    return {
      ...action,
      kinds: kindsIn(`${tool} ${description} ${own.join(' ')}`, kindOf),
      stems,
      moved,
      target: [...given, summary].flatMap(findMentions).find(({ kind }) => kind === 'id'),
      involves: mentionedIn([...told(action), facts]),
      likeness: (mentions, amounts, words) =>
        1000 * (mentions.filter(names).length + amounts.filter((each) => isAmong(moved, each)).length) +
        words.filter((word) => stems.has(word)).length,
    };
  });
}
