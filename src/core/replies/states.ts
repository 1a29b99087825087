import type { Records } from '../../agent/finish.ts';
import type { Json } from '../../common/json.ts';
import { pushTo } from '../../common/lists.ts';
import { type Figure, figuresIn } from './figures.ts';
import { type Mention, mentionedIn } from './mentions.ts';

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
      pushTo(states, words, { figures: () => figuresIn(stated, fallback), involves });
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
