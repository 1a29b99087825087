import { createRequire } from 'node:module';

// The package is one JSON file, and Node 20 warns when JSON is imported.
const PUBLIC_DOMAINS = createRequire(import.meta.url)('tlds') as string[];
const TOP_LEVEL = new Set([...PUBLIC_DOMAINS, 'example', 'test', 'invalid', 'internal', 'local', 'onion']);

// These scripts put no space between a link and the next word, so a link ends where they begin.
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}ー\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}]`;
const LETTER = String.raw`(?:(?!${UNSPACED})[\p{L}\p{N}_-])`;
const LOCAL = String.raw`(?:${LETTER}|[.+%])`;
/** A whole label, segment or value in such a script is part of the link, up to a Japanese particle. */
const SEGMENT = String.raw`(?<=[.=?#&]|\/\/)${UNSPACED}+|(?<=[/_-])(?:(?!\p{sc=Hira})${UNSPACED})+`;
const REST = String.raw`(?:${SEGMENT}|(?!${UNSPACED})[^\s<>"\x60\]、。〈-】・！（），：；？])`;

// Each pattern starts only at the start of a word, which keeps the scan linear on hostile text.
const NAME = `(?:${LETTER}+|${UNSPACED}+)`;
const HOST = String.raw`${NAME}(?:\.${NAME}){1,126}`;
const START = `(?:(?<!${LETTER})(?=${LETTER})|(?<!${UNSPACED})(?=${UNSPACED}))`;
const WITH_SCHEME = String.raw`(?<![a-z])(?:[a-z]{2,20}:\/\/|https?:|javascript:|data:(?=\w+\/))${REST}+`;
const MAILBOX = `(?:(?<!${LOCAL})${LOCAL}+|(?<!${UNSPACED})${UNSPACED}+)@${HOST}`;
const BARE = String.raw`${START}(?<![\p{L}\p{N}_-]\.)(?<host>${HOST})(?::\d{1,5})?(?:[/?#]${REST}*)?`;
const LINK_OR_MAILBOX = new RegExp(`${WITH_SCHEME}|(?<mailbox>${MAILBOX})|${BARE}`, 'giu');
const CLOSING = new Set(".,;:!?()}'*_’”");

export interface Link {
  kind: 'link' | 'mailbox';
  text: string;
  index: number;
}

/** Whatever a mail or chat program might make clickable. `notes.txt` is a file; `notes.zip` is a link. */
export function findLinks(text: string): Link[] {
  const links: Link[] = [];
  if (!/[.:]/.test(text)) return links;
  for (const { 0: match, index, groups } of text.matchAll(LINK_OR_MAILBOX)) {
    if (groups?.host && !isHost(withoutClosing(groups.host))) continue;
    links.push({ kind: groups?.mailbox ? 'mailbox' : 'link', text: withoutClosing(match), index });
  }
  return links;
}

/** Equal for two spellings of one link. The path and the query count in full, since they can carry data. */
export function linkKey(link: string): string {
  const bare = link.replace(/^(https?:\/\/)?(www\.)?/i, '').replace(/\/$/, '');
  return bare.replace(/^[^/?#]+/, lowerAscii);
}

/** Unlike `toLowerCase`, it never turns a look-alike, such as the Kelvin sign, into a Latin letter. */
export function lowerAscii(text: string): string {
  return text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
}

function isHost(name: string): boolean {
  const last = name.slice(name.lastIndexOf('.') + 1).toLowerCase();
  return TOP_LEVEL.has(last) || /^(www\.|(\d{1,3}\.){3}\d{1,3}$)/i.test(name) || last.startsWith('xn--');
}

function withoutClosing(text: string): string {
  let end = text.length;
  while (CLOSING.has(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}
