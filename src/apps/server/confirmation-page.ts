import { createHash } from 'node:crypto';
import type { Context } from 'hono';
import { html, raw } from 'hono/html';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { ApprovalRequest } from '../../core/journal/view-types.ts';
import type { ConfirmationWords } from '../../core/replies/confirmation.ts';

const STYLE = `
:root { color-scheme: light dark; font: 1.0625rem/1.5 system-ui, sans-serif }
main { max-width: 32rem; margin: 12vh auto; padding: 0 1.25rem }
h1 { font-size: 1.5rem }
blockquote { margin: 1rem 0; padding: 1rem; border: 1px solid GrayText; border-radius: .5rem;
  font-weight: 600; white-space: pre-wrap; overflow-wrap: anywhere }
form { display: flex; flex-wrap: wrap; gap: .75rem; margin: 1.5rem 0 }
button { flex: 1; padding: .75rem 1.5rem; border: 1px solid GrayText; border-radius: .5rem;
  background: none; color: inherit; font: inherit; cursor: pointer }
button:first-child { border-color: #1d4ed8; background: #1d4ed8; color: #fff }`;

/** No script runs, so a scanner that renders the page submits nothing. */
const POLICY = [
  "default-src 'none'",
  `style-src 'sha256-${createHash('sha256').update(STYLE).digest('base64')}'`,
  "form-action 'self'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
].join('; ');

export function page(
  http: Context,
  status: ContentfulStatusCode,
  { language, title }: ConfirmationWords,
  content: string | ReturnType<typeof html>,
) {
  const document = html`<!doctype html>
    <html lang="${language}">
      <head>
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <title>${title}</title>
        ${raw(`<style>${STYLE}</style>`)}
      </head>
      <body>
        <main>
          <h1>${title}</h1>
          ${content}
        </main>
      </body>
    </html>`;
  return http.html(document, status, { 'Content-Security-Policy': POLICY });
}

export function question({ summary, expiresAt }: ApprovalRequest, token: string, words: ConfirmationWords) {
  const action = (verdict: string) => `?${new URLSearchParams({ token, verdict }).toString()}`;
  const format = new Intl.DateTimeFormat(words.language, {
    dateStyle: 'long',
    timeStyle: 'short',
    timeZone: 'UTC',
  });
  return html`<p>${words.ask}</p>
    <blockquote dir="auto">${summary}</blockquote>
    <form method="post">
      <button formaction="${action('approve')}">${words.approve}</button>
      <button formaction="${action('reject')}">${words.reject}</button>
    </form>
    <small>${words.validUntil} ${format.format(new Date(expiresAt))} UTC</small>`;
}
