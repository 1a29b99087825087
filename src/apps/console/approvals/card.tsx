import { Bot, Check, ShieldCheck } from 'lucide-preact';
import { whoMustSign } from '../../../common/needs.ts';
import type { ApprovalRequest } from '../../../core/journal/view-types.ts';
import type { ApprovalCard } from '../../server/contract.ts';
import { useQuery } from '../api/use-query.ts';
import { Attachments } from '../ui/attachments.tsx';
import { Badge, Status } from '../ui/badge.tsx';
import { Conversation, ModelWords } from '../ui/conversation.tsx';
import { holdsHidden } from '../ui/hidden-characters.ts';
import { Section, Sheet } from '../ui/section.tsx';
import { Loaded, Notice } from '../ui/states.tsx';
import { Code, Text } from '../ui/text.tsx';
import { TicketMeta } from '../ui/ticket-meta.tsx';
import { Ago, TimeLeft } from '../ui/time.tsx';
import { Field, Value } from '../ui/value.tsx';
import { ruleText } from '../words/reasons.ts';
import { Decision } from './decision.tsx';
import { History, LaterMessages, Refusals } from './history.tsx';
import { ORIGINS } from './wording.ts';

export function RequestCard({ id }: { id: string }) {
  const query = useQuery('GET /v1/approvals/:id', { params: { id } });
  return <Loaded query={query}>{(card) => <Card key={id} card={card} />}</Loaded>;
}

function Card({ card }: { card: ApprovalCard }) {
  const { request } = card;
  const open = request.status === 'open';
  const attachments = card.conversation.flatMap(
    (entry) => (entry.from === 'customer' && entry.attachments) || [],
  );
  return (
    <Sheet
      label="Request"
      title={<Text exact>{request.summary}</Text>}
      badges={
        <>
          {open ? <Badge tone="warn">Needs a signature</Badge> : <Status of={request.status} />}
          {request.escalatedTo && <Badge tone="info">Escalated</Badge>}
          {open && <TimeLeft until={request.expiresAt} />}
        </>
      }
      meta={
        <>
          <TicketMeta ticket={request.ticket} customer={request.principal.id} />
          <span>
            <Bot role="img" aria-label="Agent" />
            <Text exact>
              {request.proposedBy ? `Proposed by ${request.proposedBy.id}` : request.agent}
            </Text>, <Ago at={request.openedAt} />
          </span>
        </>
      }
      footer={<Decision card={card} />}
    >
      {holdsHidden([request.input, request.summary]) && (
        <Notice tone="warn">
          This request holds invisible or direction-changing characters. Each is shown by its code.
        </Notice>
      )}
      {request.note && (
        <Notice tone="neutral">
          <Text exact>{`Note from ${request.decidedBy?.id ?? 'staff'}: `}</Text>
          <Text>{request.note}</Text>
        </Notice>
      )}
      <LaterMessages card={card} />
      <Refusals card={card} />
      <div class="columns">
        <div>
          <Arguments request={request} />
          <Facts card={card} />
          <Signatures request={request} />
        </div>
        <div>
          <History card={card} />
          {attachments.length > 0 && (
            <Section title="From the customer">
              <Attachments ticket={request.ticket} attachments={attachments} />
            </Section>
          )}
          <Conversation entries={card.conversation} />
          {request.modelText && <ModelWords>{request.modelText}</ModelWords>}
        </div>
      </div>
    </Sheet>
  );
}

function Facts({ card: { request, effects } }: { card: ApprovalCard }) {
  const isWaiting = request.status === 'open' || request.status === 'granted';
  const since = effects.filter(
    ({ resource, requestId, status, updatedAt }) =>
      isWaiting &&
      resource === request.resource &&
      requestId !== request.id &&
      status !== 'failed' &&
      updatedAt > request.factsAt,
  );
  const source = (
    <span class={since.length > 0 ? 'with-icon warning' : 'trusted'}>
      {since.length === 0 && <ShieldCheck />} From your systems, <Ago at={request.factsAt} />
    </span>
  );
  return (
    <Section title="Facts" aside={source}>
      {since.length > 0 && (
        <Notice tone="warn">
          These facts are out of date. Since they were read:{' '}
          <Text exact>{since.map(({ summary }) => summary).join('; ')}</Text>.
        </Notice>
      )}
      {request.facts === null ? (
        <p class="muted">This tool loads no facts.</p>
      ) : (
        <Value value={request.facts} />
      )}
    </Section>
  );
}

function Arguments({ request }: { request: ApprovalRequest }) {
  return (
    <Section title="Exact arguments" aside={<Code>{request.tool}</Code>}>
      <Value value={request.input} />
      {request.origins.map(({ argument, value, from, ref }) => (
        <Notice key={`${argument} ${value}`} tone={ORIGINS[from].doubtful ? 'warn' : 'neutral'}>
          {ORIGINS[from].text}
          {ref && ` (${ref})`}: <Code>{value}</Code> in <Code>{argument}</Code>
        </Notice>
      ))}
    </Section>
  );
}

function Signatures({ request }: { request: ApprovalRequest }) {
  return (
    <Section title="Why it needs a person">
      <dl class="fields">
        <Field name={request.rules.length > 1 ? 'Rules' : 'Rule'}>
          {request.rules.map((rule) => (
            <p key={rule}>
              <Text>{ruleText(rule)}</Text>
            </p>
          ))}
        </Field>
        <Field name="Must sign">
          <Text exact>{whoMustSign(request)}</Text>
        </Field>
        <Field name="Signed">
          {request.signatures.length === 0 && <span class="muted">Nobody</span>}
          {request.signatures.map(({ by, at, note }) => (
            <p key={`${by.kind} ${by.id}`} class="signature">
              <Check /> <Text exact>{by.id}</Text>{' '}
              <span class="muted">
                <Ago at={at} />
              </span>
              {note && (
                <q>
                  <Text>{note}</Text>
                </q>
              )}
            </p>
          ))}
        </Field>
        <Field name="Digest">
          <code title={request.digest}>{request.digest.slice(0, 16)}…</code>
        </Field>
      </dl>
    </Section>
  );
}
