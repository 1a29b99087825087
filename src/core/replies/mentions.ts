import type { Json } from '../../common/json.ts';
import { leavesOf, textsOf } from '../../common/leaves.ts';
import { findLinks, linkKey } from '../../common/links.ts';
import { findAmounts } from './amounts.ts';

export interface Mention {
  kind: 'id' | 'address' | 'link';
  text: string;
  digits: string;
}

const STREETS = Object.fromEntries(
  `street:st avenue:ave road:rd drive:dr lane:ln boulevard:blvd court:ct place:pl square:sq highway:hwy
  parkway:pkwy terrace:ter circle:cir way:way`
    .split(/\s+/)
    .map((pair) => pair.split(':') as [string, string]),
);
const SHORT = new Map(Object.entries({ ...STREETS, suite: 'ste', apartment: 'apt' }));
const STREET = Object.entries(STREETS)
  .flat()
  .map((word) => word.charAt(0).toUpperCase() + word.slice(1))
  .join('|');
const NAME = String.raw`(?:\p{Lu}[\p{L}'.-]{0,30}|\d{1,3}(?:st|nd|rd|th))`;
const POSTAL = new RegExp(
  [
    String.raw`\b\d{1,6}[A-Za-z]? (?:${NAME} ){1,4}(?:${STREET})\b`,
    String.raw`\b(?:Suite|Apartment|Apt\.?|Flat|P\.?O\.? Box) #?\d{1,6}[A-Z]?\b`,
    String.raw`\b[A-Z]{1,2}\d[A-Z\d]? \d[ABD-HJLNP-UW-Z]{2}\b`,
    String.raw`\p{Lu}\p{L}{2,30}(?:straße|strasse|weg|platz|gasse|straat|gatan) \d{1,4}[a-z]?\b`,
    String.raw`\b\d{1,4},? (?:rue|avenue|boulevard) (?:(?:de|du|des|la) ){0,2}${NAME}(?<!\.)`,
  ].join('|'),
  'gu',
);

const TOKEN = /#?[a-z\d]+(?:[_-][a-z\d]+)*/gi;
const DATE = /^\d{4}-\d\d-\d\d(t\d\d)?$/i;
/** `500ml`, `1000-piece`, `100-200`. */
const MEASURE = /^\d{1,5}(-\d{1,5})?(-?[a-z]+)*$/i;
const NAMED_BEFORE = /\b(ending( in| with)?|ends (in|with)|order|invoice|ticket|number|id|code)[\s:*"]*$/i;

/** The links, mail and postal addresses, and ids that a text states. */
export function findMentions(text: string): Mention[] {
  const links = findLinks(text);
  const postal = [...text.matchAll(POSTAL)].map(({ 0: match, index }) => ({ text: match, index }));
  const rest = without(text, [...links, ...postal, ...findAmounts(text)]);
  const ids = [...rest.matchAll(TOKEN)].filter(({ 0: token, index }) =>
    isId(token, rest.slice(Math.max(index - 20, 0), index)),
  );
  const mention = (kind: Mention['kind'], stated: string) => ({
    kind,
    text: stated,
    digits: digitsOf(stated),
  });
  return [
    ...links.map((link) => mention(link.kind === 'link' ? 'link' : 'address', link.text)),
    ...postal.map((address) => mention('address', address.text)),
    ...ids.map(([token]) => mention('id', token)),
  ];
}

function isId(token: string, before: string): boolean {
  const digits = digitsOf(token).length;
  if (digits === 0 || DATE.test(token)) return false;
  if (/^#?\d+$/.test(token)) {
    return digits >= 5 || (digits >= 3 && (token.startsWith('#') || NAMED_BEFORE.test(before)));
  }
  if (token.length <= 24 && MEASURE.test(token)) return false;
  return (
    digits >= 3 || /^[a-z]+_\w*\d|^[A-Z]+-\d|^[A-Z]{3,}\d\d/.test(token) || /\d[a-z]+\d[a-z]+\d?/i.test(token)
  );
}

function without(text: string, spans: readonly { text: string; index: number }[]): string {
  const characters = text.split('');
  for (const span of spans) characters.fill(' ', span.index, span.index + span.text.length);
  return characters.join('');
}

/** Tells whether a record holds a mention, whatever its case and punctuation. */
export function mentionedIn(record: Json): (mention: Mention) => boolean {
  const texts = () => textsOf(leavesOf(record));
  let links: Set<string> | undefined;
  let words: string | undefined;
  let allDigits: string | undefined;
  let ids: Set<string> | undefined;
  return ({ kind, text, digits }) => {
    if (kind === 'link' || text.includes('@')) {
      links ??= new Set(
        texts()
          .flatMap(findLinks)
          .flatMap((link) => linkKeys(link.text)),
      );
      return links.has(linkKey(text));
    }
    if (kind === 'address') return (words ??= plainWords(texts().join(' '))).includes(plainWords(text));
    // Most records of a long list are ruled out by this, at a fraction of the cost.
    if (!(allDigits ??= digitsOf(JSON.stringify(record))).includes(digits)) return false;
    ids ??= new Set(texts().flatMap(idKeys));
    // A customer may leave out the letters that the shop puts before a number.
    return ids.has(idKey(text)) || ids.has(`bare ${idKey(text).replace(/^[a-z]+/, '')}`);
  };
}

/** A page vouches for its site's front page, but for no other page there. */
const linkKeys = (link: string) => [linkKey(link), linkKey(link).replace(/[/?#].*/s, '')];

const digitsOf = (text: string) => text.replace(/\D+/g, '');
const idKey = (token: string) => token.toLowerCase().replace(/[^a-z\d]/g, '');

function idKeys(text: string): string[] {
  if (!/\d/.test(text)) return [];
  const tokens = [...(text.match(TOKEN) ?? []), ...(text.match(/\d+/g) ?? [])];
  const bare = text.match(/(?<![\w-])\d{5,}(?![\w-])/g) ?? [];
  return [...tokens.map(idKey), idKey(text.slice(0, 40)), ...bare.map((number) => `bare ${number}`)];
}

function plainWords(text: string): string {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return ` ${words.map((word) => SHORT.get(word) ?? word).join(' ')} `;
}
