import type { ActionRecord, Records } from '../../agent/finish.ts';
import type { Json } from '../../common/json.ts';
import { leavesOf, textsOf } from '../../common/leaves.ts';
import { exponentOf } from '../../common/money.ts';
import { type Amount, findAmounts, toMills } from './amounts.ts';
import { type Figure, figuresIn, isAmong } from './figures.ts';
import { findMentions, type Mention, mentionedIn } from './mentions.ts';
import { type KindOf, kindsIn, stemsOf, wordsOf } from './verbs.ts';

/** An action, read so that a sentence can be compared with it. */
export interface Deed extends ActionRecord {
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

export function deedsOf({ actions, tools }: Records, kindOf: KindOf, fallback?: string): Deed[] {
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

/** What a lookup says has happened to one record: `status: "cancelled"` or `refundedCents: 500`. */
export interface State {
  figures: () => Figure[];
  involves: (mention: Mention) => boolean;
}

/** A status or a type. Longer text may have been written by anyone. */
const LONGEST_STATE = 40;

/** By the words that state them. */
export function statesOf({ evidence }: Records, fallback?: string): Map<string, State[]> {
  const states = new Map<string, State[]>();
  const visit = (record: Json | undefined, isAbove: State['involves']): void => {
    if (typeof record !== 'object' || record === null) return;
    const fields = Object.entries(record);
    // A record is known by what it holds and by what holds it, but not by its neighbours in a list.
    const isWithin = mentionedIn(record);
    const isOwn = mentionedIn(fields.map(([, value = null]) => (typeof value === 'object' ? null : value)));
    const add = (words: string, stated: Json) => {
      const involves = (mention: Mention) => isWithin(mention) || isAbove(mention);
      const state = { figures: () => figuresIn(stated, fallback), involves };
      if (!states.get(words)?.push(state)) states.set(words, [state]);
    };
    for (const [name, value] of fields) {
      if (!value || (Array.isArray(value) && value.length === 0)) continue;
      if (typeof value === 'object') {
        const isKey = mentionedIn(Array.isArray(record) ? null : name);
        visit(value, (mention) => isKey(mention) || isOwn(mention) || isAbove(mention));
      }
      if (typeof value === 'string' && /(?:stat(?:us|e)|type|kind|event)$/i.test(name)) {
        if (value.length <= LONGEST_STATE) add(value, record);
      } else if (/ed(?![a-z])/.test(name) || (Array.isArray(value) && name.endsWith('s'))) {
        add(name, { [name]: value, currency: fields.find(([key]) => key === 'currency')?.[1] });
      }
    }
  };
  for (const { data, input } of evidence) visit(data, mentionedIn(input));
  return states;
}
