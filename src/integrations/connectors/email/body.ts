import { compile } from 'html-to-text';
import type { Email } from 'postal-mime';
import { mended } from './charset.ts';

const UNSEEN = ['img', 'title', '[hidden]', '[style*="display:none" i]', '[style*="display: none" i]'];

// A blockquote comes out behind `>`, so quoted history is found in the same way as in plain text.
const htmlToText = compile({
  wordwrap: false,
  limits: { maxDepth: 200 },
  selectors: [
    { selector: 'a', options: { hideLinkHrefIfSameAsText: true } },
    { selector: 'a[href^="mailto:"]', format: 'inline' },
    { selector: 'tr', format: 'block', options: { leadingLineBreaks: 1, trailingLineBreaks: 1 } },
    { selector: 'td', format: 'inlineSurround', options: { suffix: ' ' } },
    ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((selector) => ({ selector, options: { uppercase: false } })),
    ...UNSEEN.map((selector) => ({ selector, format: 'skip' })),
  ],
});

/** The whole body as text, with `\n` line ends and no other control character but tab. */
export function bodyOf({ text, html }: Email): string {
  const body = text?.trim() ? mended(text) : htmlToText(mended(html ?? ''));
  return body
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n\t]/gu, '')
    .toWellFormed();
}
