import type { KnownBlock } from '@slack/web-api';
import { hashOf } from '../../../common/hash.ts';
import { LOOK_ALIKE } from '../../../common/look-alikes.ts';
import type { ApprovalRequest } from '../../../core/journal/view-types.ts';
import type { RequestStatus } from '../../../common/vocabulary.ts';

export interface Card {
  /** For notifications. Slack reads it as markup, so it holds no one's words. */
  text: string;
  blocks: KnownBlock[];
}

const SECTION_CHARS = 3000;

const STATUS: Record<RequestStatus, string> = {
  open: 'Approval needed',
  granted: 'Approved',
  used: 'Approved',
  rejected: 'Rejected',
  revoked: 'Approval taken back',
  expired: 'Expired',
  withdrawn: 'Withdrawn',
  voided: 'No longer needed',
  replaced: 'Replaced by a new request',
  denied: 'Stopped by a rule',
  shadowed: 'Not sent, in shadow mode',
};

const DECEPTIVE = new RegExp(String.raw`(?!\n)[\p{Cc}\p{Cf}\p{DI}\p{Zl}\p{Zp}]|${LOOK_ALIKE}`, 'gu');

/** Keeps text from being markup, and spells out characters that would hide, reorder or pass for others. */
export function literal(text: string): string {
  return text
    .replace(DECEPTIVE, (char) => `\\u{${char.codePointAt(0)?.toString(16)}}`)
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;');
}

const plain = (text: string) => ({ type: 'plain_text', text, emoji: false }) as const;
const section = (text: string): KnownBlock => ({ type: 'section', text: plain(text), expand: true });
const fits = (text: string) => text.length <= SECTION_CHARS;
const clipped = (text: string) => (fits(text) ? text : `${text.slice(0, SECTION_CHARS - 1).toWellFormed()}…`);

export const ERASED_CARD: Card = { text: 'Erased', blocks: [section("This request's ticket was erased.")] };

/** All that an approver must see before signing. */
function particularsOf({ summary, tool, input, facts, origins }: ApprovalRequest): string[] {
  const sources = origins.map(
    ({ argument, value, from }) =>
      `${argument} ${JSON.stringify(value)} came from: ${from.replace('_', ' ')}`,
  );
  return [
    summary.replaceAll('\n', ' '),
    `Arguments of ${tool}: ${JSON.stringify(input, null, 2)}`,
    facts === null ? '' : `Facts: ${JSON.stringify(facts, null, 2)}`,
    sources.join('\n'),
  ]
    .filter(Boolean)
    .map(literal);
}

export const fitsWhole = (request: ApprovalRequest): boolean => particularsOf(request).every(fits);

/** Ties a click to what its card showed. */
export function fingerprintOf(request: ApprovalRequest): string {
  const { id, ticket, principal, digest, expiresAt } = request;
  return hashOf({ id, ticket, principal, digest, expiresAt, shown: particularsOf(request) });
}

export function cardOf(request: ApprovalRequest, consoleUrl: string | undefined): Card {
  const title = `${STATUS[request.status]}: ${request.tool}`;
  const isWhole = fitsWhole(request);
  const shown = isWhole ? particularsOf(request) : ['This is too long for a card. Use the console.'];
  const blocks: KnownBlock[] = [
    { type: 'header', text: plain(title) },
    ...shown.map(section),
    section(clipped(literal(standingOf(request)))),
  ];
  if (request.status === 'open' && isWhole) blocks.push(buttonsOf(request));
  if (consoleUrl) {
    const link = `${consoleUrl.replace(/\/$/, '')}/#/approvals/${encodeURIComponent(request.id)}`;
    blocks.push({ type: 'context', elements: [{ type: 'mrkdwn', text: `<${link}|Open in the console>` }] });
  }
  return { text: title, blocks };
}

function standingOf(request: ApprovalRequest): string {
  const { ticket, principal, needs, rules, signatures, escalatedTo, decidedBy } = request;
  const needed = needs.map(({ role, count }) => `${count} × ${role}`).join(' and ');
  return [
    `Ticket ${ticket.id} of ${ticket.tenant}, for customer ${principal.id}`,
    `Needs ${needed}, by rule ${rules.join(', ')}`,
    escalatedTo && `Escalated: ${escalatedTo} may sign too`,
    signatures.length > 0 && `Signed by ${signatures.map(({ by }) => by.id).join(', ')}`,
    decidedBy && `Decided by ${decidedBy.id}`,
    request.status === 'open' && `Expires ${request.expiresAt.slice(0, 16).replace('T', ' ')} UTC`,
  ]
    .filter(Boolean)
    .join('\n');
}

function buttonsOf(request: ApprovalRequest): KnownBlock {
  const value = `${request.id} ${fingerprintOf(request)}`;
  return {
    type: 'actions',
    elements: [
      { type: 'button', action_id: 'countersign.approve', text: plain('Approve'), style: 'primary', value },
      { type: 'button', action_id: 'countersign.reject', text: plain('Reject'), style: 'danger', value },
    ],
  };
}
