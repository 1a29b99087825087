import { shortened } from '../../../common/text.ts';
import { REPLY_TOOL } from '../../../common/vocabulary.ts';
import type { ApprovalCard } from '../../server/contract.ts';
import { link, ticketLink } from '../state/router.ts';
import { Badge, Status } from '../ui/badge.tsx';
import { Section } from '../ui/section.tsx';
import { Notice } from '../ui/states.tsx';
import { Text } from '../ui/text.tsx';
import { Ago } from '../ui/time.tsx';
import { ending } from './wording.ts';

const LONGEST_QUOTE = 500;

/** What else was done or asked for this customer or resource, which is how a duplicate is spotted. */
export function History({ card: { request, effects, otherRequests } }: { card: ApprovalCard }) {
  const others = [
    ...otherRequests.map((other) => ({
      ...other,
      href: link('approvals', other.id),
      at: other.openedAt,
      badge: <Badge tone="warn">Waiting</Badge>,
    })),
    ...effects
      .filter((effect) => effect.tool !== REPLY_TOOL && effect.requestId !== request.id)
      .map((effect) => ({
        ...effect,
        href: ticketLink(effect.ticket),
        at: effect.createdAt,
        badge: <Status of={effect.status} />,
      })),
  ];
  return (
    <Section title="Also on this customer or resource">
      {others.length === 0 && <p class="muted">No other effect, and no other open request.</p>}
      <ul class="entries">
        {others.map(({ id, href, summary, at, badge, digest, resource }) => (
          <li key={id}>
            <div>
              <a href={href}>
                <Text exact>{summary}</Text>
              </a>
              <small>
                <Ago at={at} />
                {digest === request.digest ? (
                  <strong class="warning"> · Identical action</strong>
                ) : (
                  resource === request.resource && <strong> · Same resource</strong>
                )}
              </small>
            </div>
            {badge}
          </li>
        ))}
      </ul>
    </Section>
  );
}

/** What a colleague has already said no to, which is how the same request in a new ticket is spotted. */
export function Refusals({ card: { request, refusals } }: { card: ApprovalCard }) {
  if (refusals.length === 0) return null;
  return (
    <Section title="Refused before">
      {refusals.map((refused) => (
        <Notice key={refused.id} tone={refused.resource === request.resource ? 'warn' : 'neutral'}>
          <a href={link('approvals', refused.id)}>
            <Text exact>{refused.summary}</Text>
          </a>
          , asked <Ago at={refused.openedAt} />. <Text exact>{ending(refused) ?? ''}</Text>{' '}
          {refused.note && (
            <q>
              <Text>{refused.note}</Text>
            </q>
          )}
        </Notice>
      ))}
    </Section>
  );
}

/** The customer may have changed their mind in a new ticket, whose agent knows nothing of this request. */
export function LaterMessages({ card: { request, laterMessages } }: { card: ApprovalCard }) {
  if (request.status !== 'open' || laterMessages.length === 0) return null;
  return (
    <Section title="Written since, in other tickets">
      {laterMessages.map(({ ticket, id, text, at }) => (
        <Notice key={`${ticket.id} ${id}`} tone="warn">
          <a href={ticketLink(ticket)}>
            <Text exact>{ticket.id}</Text>
          </a>
          , <Ago at={at} />:{' '}
          <q>
            <Text>{shortened(text, LONGEST_QUOTE)}</Text>
          </q>
        </Notice>
      ))}
    </Section>
  );
}
