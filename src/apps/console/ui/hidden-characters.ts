import { LOOK_ALIKE } from '../../../common/look-alikes.ts';

export type Piece = { text: string } | { hidden: string; code: string };

// Controls, format characters, lone surrogates, private use, and every blank but the plain space.
const HIDDEN = String.raw`[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Default_Ignorable_Code_Point}\u2800[\p{Z}--[ ]]]`;

// What prose may use unmarked: layout, whole emoji, and the joiners that some scripts spell with.
const JOINING = String.raw`[\p{scx=Arabic}\p{scx=Devanagari}\p{scx=Malayalam}\p{scx=Sinhala}]`;
const HARMLESS = String.raw`\r?\n|[\t\xA0\u202F\u3000]|\p{RGI_Emoji}|${JOINING}[\u200C\u200D]`;

const PATTERNS = {
  exact: new RegExp(`(?<hidden>${HIDDEN}|${LOOK_ALIKE})`, 'gv'),
  prose: new RegExp(`${HARMLESS}|(?<hidden>${HIDDEN})`, 'gv'),
};

export type Strictness = keyof typeof PATTERNS;

/** Splits text around the characters that would not show, reorder their neighbours or pass for others. */
export function splitHidden(text: string, strictness: Strictness): Piece[] {
  const pieces: Piece[] = [];
  let from = 0;
  for (const match of text.matchAll(PATTERNS[strictness])) {
    const hidden = match.groups?.hidden;
    if (hidden === undefined) continue;
    if (match.index > from) pieces.push({ text: text.slice(from, match.index) });
    pieces.push({ hidden, code: codeOf(hidden) });
    from = match.index + hidden.length;
  }
  if (from < text.length) pieces.push({ text: text.slice(from) });
  return pieces;
}

/** Whether any key or string in the value holds a character that even prose has no use for. */
export function holdsHidden(value: unknown): boolean {
  if (typeof value === 'string') return splitHidden(value, 'prose').some((piece) => 'hidden' in piece);
  return typeof value === 'object' && value !== null && Object.entries(value).flat().some(holdsHidden);
}

function codeOf(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}
