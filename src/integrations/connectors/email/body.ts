import { compile } from 'html-to-text';
import type { Email } from 'postal-mime';
import { mended } from './charset.ts';

const UNSEEN = ['img', 'title', '[hidden]', '[style*="display:none" i]', '[style*="display: none" i]'];

/** The HTML parser's time grows with the square of the tags that are open. */
const MOST_TAGS = 20_000;
const MOST_CHARS = 2 ** 22;
/** Stands for whatever is nested too deeply to convert. */
const CUT = '\0';

// A blockquote comes out behind `>`, so quoted history is found in the same way as in plain text.
const htmlToText = compile({
  wordwrap: false,
  limits: { maxDepth: 100, ellipsis: CUT, maxInputLength: Infinity },
  selectors: [
    { selector: 'a', options: { hideLinkHrefIfSameAsText: true } },
    { selector: 'a[href^="mailto:"]', format: 'inline' },
    { selector: 'tr', format: 'block', options: { leadingLineBreaks: 1, trailingLineBreaks: 1 } },
    { selector: 'td', format: 'inlineSurround', options: { suffix: ' ' } },
    ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((selector) => ({ selector, options: { uppercase: false } })),
    ...UNSEEN.map((selector) => ({ selector, format: 'skip' })),
  ],
});

/** The same words, with no tag inside another. Quotes lose their marks, and hidden text shows. */
function flattened(html: string): string {
  return html
    .replace(/<\/?(\w{0,10})[^<>]*>|</g, (tag, name: string) => {
      if (tag === '<') return '&lt;';
      if (/^(style|script)$/i.test(name)) return tag[1] === '/' ? '-->' : '<!--';
      return /^(a|b|i|u|em|strong|span|font)$/i.test(name) ? '' : '<br>';
    })
    .replace(/<br>\s*(?=<br>)/g, '');
}

function textOf(html: string): string {
  const isWithinLimits = html.length <= MOST_CHARS && html.split('<', MOST_TAGS + 1).length <= MOST_TAGS;
  const text = isWithinLimits ? htmlToText(html) : CUT;
  return text.includes(CUT) ? htmlToText(flattened(html)) : text;
}

/** The whole body as text, with `\n` line ends and no other control character but tab. */
export function bodyOf({ text, html }: Email): string {
  const body = text?.trim() ? mended(text) : textOf(mended(html ?? ''));
  return body
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n\t]/gu, '')
    .toWellFormed();
}
