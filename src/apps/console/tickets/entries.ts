import type { Attachment } from '../../../common/attachments.ts';
import type { Approver } from '../../../common/identity.ts';
import { needsText } from '../../../common/needs.ts';
import { label, plural } from '../../../common/text.ts';
import type { JournalEvent } from '../../../core/journal/events.ts';
import type { Ticket } from '../../../core/journal/view-types.ts';
import { link } from '../state/router.ts';
import type { Tone } from '../ui/badge.tsx';
import { compact } from '../ui/format.ts';
import { reasonText, ruleText, whyStopped } from '../words/reasons.ts';
import { FINDINGS, RESOLUTIONS, statusName } from '../words/statuses.ts';

/** A journal event, as a person would tell it. */
export interface Entry {
  kind: 'customer' | 'reply' | 'model' | 'lookup' | 'rule' | 'person' | 'effect' | 'ticket';
  title: string;
  tone?: Tone;
  /** A summary or a reason, shown beside the title. */
  subject?: string;
  href?: string;
  /** Someone's own words. */
  text?: string;
  modelText?: string;
  data?: unknown;
  fullText?: string;
  attachments?: Attachment[];
}

const by = (person?: Approver) => (person ? ` by ${person.id}` : '');

/** Nothing, for an event that is only bookkeeping. */
export function entryOf(event: JournalEvent, ticket: Ticket): Entry | undefined {
  return (
    conversationEntry(event) ??
    ticketEntry(event) ??
    gatewayEntry(event, ticket) ??
    effectEntry(event, ticket)
  );
}

function conversationEntry(event: JournalEvent): Entry | undefined {
  switch (event.type) {
    case 'message_received':
      return {
        kind: 'customer',
        title: 'Customer wrote',
        text: event.body.text,
        fullText: event.body.fullText,
        attachments: event.body.attachments,
      };
    case 'model_answered': {
      const { usage, body } = event;
      const title =
        body.calls.length > 0 ? `Model proposed ${plural(body.calls.length, 'call')}` : 'Model answered';
      const subject = usage && `${compact(usage.inputTokens)} tokens in, ${compact(usage.outputTokens)} out`;
      return { kind: 'model', title, subject, modelText: body.calls.length > 0 ? body.text : undefined };
    }
    case 'model_failed':
      return {
        kind: 'model',
        tone: 'bad',
        title: 'Model attempt failed',
        subject: reasonText(event.reason ?? event.fault),
      };
    case 'reply_composed': {
      const title = event.via === 'shadow' ? 'Reply kept in shadow' : `${event.by?.id ?? 'Agent'} replied`;
      return { kind: 'reply', tone: 'info', title, text: event.body.text, data: event.body.data };
    }
    case 'draft_held':
      return {
        kind: 'reply',
        tone: 'warn',
        title: 'Reply held as a draft',
        subject: event.reason && reasonText(event.reason),
        modelText: event.body.text,
      };
    case 'draft_closed':
      return { kind: 'person', title: `Draft ${statusName(event.status).toLowerCase()}${by(event.by)}` };
    case 'reply_returned':
      return {
        kind: 'rule',
        tone: 'warn',
        title: 'Reply sent back to the model to correct',
        text: event.body.findings.join('\n'),
      };
    case 'fact_told':
      return {
        kind: 'lookup',
        title: 'Your backend told the agent',
        text: event.body.text,
        data: event.body.data,
      };
    case 'note_added':
      return { kind: 'person', tone: 'warn', title: `Private note${by(event.by)}`, text: event.body.text };
    default:
      return undefined;
  }
}

const INPUTS: Partial<Record<JournalEvent<'input_answered'>['kind'], string>> = {
  approve: 'Approval',
  reject: 'Rejection',
  revoke: 'Revocation',
  propose: 'Proposal',
  settle: 'Settlement',
  order: 'A signed command',
};

function ticketEntry(event: JournalEvent): Entry | undefined {
  switch (event.type) {
    case 'handed_over': {
      const subject = whyStopped(event.outcome, event.reason);
      return { kind: 'ticket', tone: 'warn', title: 'Handed to people', subject, modelText: event.body.note };
    }
    case 'taken_over':
      return { kind: 'person', title: `Taken over${by(event.by)}` };
    case 'handed_back':
      return { kind: 'person', title: `Handed back${by(event.by)}`, text: event.body.note };
    case 'ticket_assigned':
      return {
        kind: 'person',
        title: `${event.assignee ? `Assigned to ${event.assignee}` : 'Unassigned'}${by(event.by)}`,
      };
    case 'ticket_updated':
      return {
        kind: 'ticket',
        title: 'Your backend updated the ticket',
        data: { principal: event.principal, locale: event.locale, ...event.body },
      };
    case 'ticket_paused':
      return { kind: 'ticket', tone: 'warn', title: 'Stopped by a pause' };
    case 'ticket_resumed':
      return { kind: 'ticket', title: 'Resumed after the pause' };
    case 'ticket_resolved':
      return {
        kind: 'ticket',
        tone: 'good',
        title: `Resolved${by(event.by)}`,
        subject: RESOLUTIONS[event.how],
      };
    case 'ticket_reopened':
      return { kind: 'ticket', title: 'Reopened' };
    case 'ticket_rated':
      return { kind: 'customer', title: `Rated ${event.score} of 5`, text: event.body.comment };
    case 'ticket_closed':
      return { kind: 'ticket', title: `Ticket closed${by(event.by)}`, text: event.body.reason };
    case 'input_answered': {
      if (event.result === 'accepted' || event.kind === 'preview') return undefined;
      const title = `${INPUTS[event.kind] ?? label(event.kind)}${by(event.by)} did not count`;
      return { kind: 'person', tone: 'bad', title, subject: reasonText(event.reason ?? event.result) };
    }
    default:
      return undefined;
  }
}

function gatewayEntry(event: JournalEvent, ticket: Ticket): Entry | undefined {
  switch (event.type) {
    case 'call_proposed':
      return {
        kind: event.kind === 'action' ? 'effect' : 'lookup',
        title: `Proposed ${event.tool}${by(event.by)}`,
        data: event.body.input,
      };
    case 'call_denied':
      return {
        kind: 'rule',
        tone: 'bad',
        title: 'Gateway refused',
        subject: reasonText(event.reason ?? event.outcome),
      };
    case 'lookup_succeeded': {
      const ref = ticket.evidence.find(({ callId }) => callId === event.callId)?.ref ?? '';
      return { kind: 'lookup', title: `Evidence ${ref}`, subject: event.body.source, data: event.body.data };
    }
    case 'lookup_failed':
      return { kind: 'lookup', tone: 'warn', title: 'Lookup gave nothing', subject: reasonText(event.code) };
    case 'facts_failed':
      return {
        kind: 'rule',
        tone: 'warn',
        title: 'Facts could not be loaded',
        subject: reasonText(event.code),
      };
    case 'action_opened':
      return event.replaces
        ? { kind: 'person', title: `Edited ${event.tool}`, data: event.body.input }
        : undefined;
    case 'action_blocked':
      return { kind: 'rule', title: 'Waiting for an earlier action on the same thing' };
    case 'call_joined':
      return { kind: 'rule', title: 'Joined an identical action' };
    case 'action_judged': {
      const title = { allow: 'Rules allow it', deny: 'Rules deny it', ask: 'Rules ask for a person' }[
        event.verdict
      ];
      return {
        kind: 'rule',
        title,
        subject: event.rules.map(event.verdict === 'deny' ? reasonText : ruleText).join(' '),
        data: event.body.facts ?? undefined,
      };
    }
    case 'action_stopped': {
      const subject = event.code === event.status ? undefined : reasonText(event.code);
      const tone = event.status === 'denied' || event.status === 'rejected' ? 'bad' : 'neutral';
      const title = `Action ${statusName(event.status).toLowerCase()}${by(event.by)}`;
      return { kind: event.by ? 'person' : 'rule', tone, title, subject, text: event.body.note };
    }
    case 'request_opened': {
      const href = link('approvals', event.requestId);
      return {
        kind: 'person',
        tone: 'warn',
        title: `Asked ${needsText(event.needs)}`,
        subject: event.body.summary,
        href,
      };
    }
    case 'request_signed':
      return { kind: 'person', tone: 'good', title: `Signed${by(event.by)}`, text: event.body.note };
    case 'request_reminded':
      return { kind: 'person', title: 'Approvers reminded' };
    case 'request_escalated':
      return { kind: 'person', tone: 'warn', title: `Escalated to ${event.to}` };
    default:
      return undefined;
  }
}

function effectEntry(event: JournalEvent, ticket: Ticket): Entry | undefined {
  if (!('effectId' in event)) return undefined;
  const summary = ticket.effects.find(({ id }) => id === event.effectId)?.summary;
  const effect = { kind: 'effect', subject: summary } as const;
  const href = link('attention', 'effects', event.effectId);
  switch (event.type) {
    case 'effect_attempted':
      return { ...effect, title: event.attempt > 1 ? `Sent again (attempt ${event.attempt})` : 'Sent' };
    case 'effect_in_doubt':
      return { ...effect, tone: 'warn', title: 'In doubt', subject: reasonText(event.code) };
    case 'effect_unsent':
      return {
        ...effect,
        tone: 'warn',
        title: 'It did not leave, and will be tried again',
        subject: reasonText(event.code),
      };
    case 'effect_delayed':
      return { ...effect, tone: 'warn', title: 'Taking long', href };
    case 'effect_queried':
      return { ...effect, title: 'Provider asked', subject: FINDINGS[event.found] };
    case 'effect_pending':
      return { ...effect, tone: 'info', title: 'Pending at the provider', subject: event.body.ref };
    case 'effect_unknown':
      return { ...effect, tone: 'warn', title: 'Unknown, and waiting for a person', href };
    case 'effect_ordered':
      return {
        ...effect,
        kind: 'person',
        title: `${event.order === 'recheck' ? 'Another check' : 'Another send'} requested${by(event.by)}`,
      };
    case 'effect_settled': {
      const title = `${statusName(event.status)}${event.by ? `, settled${by(event.by)}` : ''}`;
      const tone = event.status === 'committed' && !event.contradicts ? 'good' : 'bad';
      const subject = event.code ? `${summary}. ${reasonText(event.code)}` : summary;
      return {
        ...effect,
        tone,
        title,
        subject,
        text: event.body.evidence,
        data: event.body.output ?? undefined,
      };
    }
    case 'effect_observed':
      return event.contradicts
        ? {
            ...effect,
            tone: 'bad',
            title: `A late result contradicts the record: ${statusName(event.status)}`,
            href,
          }
        : { ...effect, title: `Late result: ${statusName(event.status)}` };
    default:
      return undefined;
  }
}
