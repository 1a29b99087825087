import { unicodeEscapes } from '../../common/text.ts';

const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};
// XML forbids most of these even as entities, and direction overrides reorder what a reader sees.
const UNPRINTABLE = /(?![\n\t])[\p{Cc}\p{Cs}\ufffe\uffff\u202a-\u202e\u2066-\u2069]/gu;

/** HTML or XML that is safe to print. Only `markup` makes it. */
export interface Markup {
  readonly source: string;
}

type Part = string | number | Markup | readonly Part[];

/** A template tag that escapes every value but other markup. */
export function markup(strings: TemplateStringsArray, ...parts: readonly Part[]): Markup {
  return { source: String.raw({ raw: strings }, ...parts.map(render)) };
}

function render(part: Part): string {
  if (typeof part === 'object') return 'source' in part ? part.source : part.map(render).join('');
  return String(part)
    .replace(/[&<>"']/g, (character) => ENTITIES[character] ?? '')
    .replace(UNPRINTABLE, unicodeEscapes);
}
