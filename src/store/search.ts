import { hash } from 'node:crypto';
import sql, { join, raw, type Sql } from 'sql-template-tag';
import type { TicketState } from '../core/journal/state.ts';
import type { Cipher } from './cipher.ts';
import type { Database } from './database.ts';

// A ticket's row holds all that a search reads, so a commit takes no further write and an erasure leaves nothing.
// Ids are kept as text, and any part of one matches. Arguments are content, so only hashes of their words are kept.

const MOST_WORDS = 200;
const MOST_WORDS_OF_A_VALUE = 40;
/** A longer text is prose, of which only numbers, codes and addresses are worth finding. */
const LONGEST_NAME = 40;
const LONGEST_WORD = 100;
const TAG_BYTES = 6;

const folded = (text: string) => text.normalize('NFKC').toLowerCase().toUpperCase();
const piecesOf = (word: string) => word.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

export const searchableIds = (...ids: readonly string[]) => ids.map(folded).join('\n');

/** `order:AB-5037` is found by `order:ab-5037`, `AB-5037`, `ab5037`, `order`, `ab` and `5037`. */
function formsOf(word: string): string[] {
  const pieces = piecesOf(word);
  const wholes = [word, ...word.split(/[:/#=,;|]/)].map((each) => piecesOf(each).join(''));
  // The pieces of a UUID are many, and nobody looks for one in the middle.
  const parts = pieces.length > 4 ? pieces.slice(0, 1) : [...pieces, ...(word.match(/\d{3,}/g) ?? [])];
  return [...wholes, ...parts].filter((form) => form.length > 1);
}

function* wordsIn(value: unknown): Generator<string> {
  if (typeof value === 'object' && value !== null) {
    for (const inner of Object.values(value)) yield* wordsIn(inner);
  } else if (typeof value === 'string' || typeof value === 'number') {
    const text = folded(String(value));
    for (const word of text.split(/\s+/))
      if (word.length <= LONGEST_WORD && (text.length <= LONGEST_NAME || /[\d@]/.test(word)))
        yield* formsOf(word);
  }
}

/** A ticket's values never change, and its row is written many times. */
const known = new WeakMap<object, Set<string>>();

function wordsOf(value: object): Set<string> {
  const words = known.get(value) ?? firstOf(wordsIn(value), MOST_WORDS_OF_A_VALUE);
  known.set(value, words);
  return words;
}

function firstOf(words: Iterable<string>, most: number): Set<string> {
  const first = new Set<string>();
  for (const word of words) if (first.add(word).size === most) break;
  return first;
}

/** In the order in which a very long ticket keeps them: its context, then actions and lookups, the latest first. */
function* ticketWords({ context, actions, calls }: TicketState): Generator<string> {
  yield* wordsOf(context);
  for (const { input, judged } of [...actions.values()].reverse()) {
    yield* wordsIn(judged?.resourceKey);
    yield* wordsOf(input);
  }
  for (const { input } of [...calls.values()].reverse()) if (input) yield* wordsOf(input);
}

const unkeyed = (word: string) => hash('sha256', word, 'buffer');
const tagOf = (digest: Buffer) => digest.toString('base64url', 0, TAG_BYTES);
const currentTag = (word: string, cipher?: Cipher) => tagOf(cipher?.digests(word)[0] ?? unkeyed(word));

/** Begins the terms that were made with the current key. */
export const termsMark = (cipher?: Cipher) => currentTag('', cipher);

export function searchTerms(state: TicketState, cipher?: Cipher): string {
  if (state.erased) return '';
  const words = firstOf(ticketWords(state), MOST_WORDS);
  return words.size > 0 ? ['', ...words].map((word) => currentTag(word, cipher)).join(' ') : '';
}

/** The text is part of an id, or each of its words is among the ticket's. */
export function matchesSearch(db: Database, text: string, cipher?: Cipher): Sql {
  const holds = (column: string, part: string) =>
    sql`${raw(db.dialect === 'postgres' ? 'strpos' : 'instr')}(${raw(column)}, ${part}) > 0`;
  const wanted = folded(text).trim();
  const words = wanted.split(/\s+/).map((word) => piecesOf(word).join(''));
  const tests = [...new Set(words)]
    .filter((word) => word.length > 1)
    .map((word) => {
      // Until a rotation has ended, a row may be under an older key, or under none.
      const tags = [...(cipher?.digests(word) ?? []), unkeyed(word)].map(tagOf);
      return sql`(${join(
        tags.map((tag) => holds('terms', tag)),
        ' OR ',
      )})`;
    });
  const inIds = holds('ids', wanted);
  return tests.length > 0 ? sql`(${inIds} OR (${join(tests, ' AND ')}))` : inIds;
}
