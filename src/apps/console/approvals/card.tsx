import { Bot, Check, ShieldCheck } from 'lucide-preact';
import type { ApprovalRequest } from '../../../core/journal/view-types.ts';
import type { ApprovalCard } from '../../server/contract.ts';
import { useQuery } from '../api/use-query.ts';
import { Badge, Status } from '../ui/badge.tsx';
import { Conversation, ModelWords } from '../ui/conversation.tsx';
import { holdsHidden } from '../ui/hidden-characters.ts';
import { Section, Sheet } from '../ui/section.tsx';
import { Loaded, Notice } from '../ui/states.tsx';
import { Code, Text } from '../ui/text.tsx';
import { TicketMeta } from '../ui/ticket-meta.tsx';
import { Ago, TimeLeft } from '../ui/time.tsx';
import { Field, Value } from '../ui/value.tsx';
import { Decision } from './decision.tsx';
import { History } from './history.tsx';
import { ORIGINS, whoMustSign } from './wording.ts';

export function RequestCard({ id }: { id: string }) {
  const query = useQuery('GET /v1/approvals/:id', { params: { id } });
  return <Loaded query={query}>{(card) => <Card key={id} card={card} />}</Loaded>;
}

function Card({ card }: { card: ApprovalCard }) {
  const { request } = card;
  const open = request.status === 'open';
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
            <Text exact>{request.agent}</Text>, <Ago at={request.openedAt} />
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
      <div class="columns">
        <div>
          <Arguments request={request} />
          <Section
            title="Facts"
            aside={
              <span class="trusted">
                <ShieldCheck /> From your systems
              </span>
            }
          >
            {request.facts === null ? (
              <p class="muted">This tool loads no facts.</p>
            ) : (
              <Value value={request.facts} />
            )}
          </Section>
          <Signatures request={request} />
        </div>
        <div>
          <History card={card} />
          <Conversation entries={card.conversation} />
          {request.modelText && <ModelWords>{request.modelText}</ModelWords>}
        </div>
      </div>
    </Sheet>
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
              <Code>{rule}</Code>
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
