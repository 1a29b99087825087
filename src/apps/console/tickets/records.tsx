import type { TicketAction } from '../../../core/journal/view-types.ts';
import type { Evidence } from '../../../common/vocabulary.ts';
import { link } from '../state/router.ts';
import { Badge, Status } from '../ui/badge.tsx';
import { Section } from '../ui/section.tsx';
import { Text } from '../ui/text.tsx';
import { Value } from '../ui/value.tsx';
import { actionNote } from '../words/actions.ts';

function hrefOf({ id, status, requestId }: TicketAction): string | undefined {
  if (status === 'unknown' || status === 'pending') return link('attention', 'effects', id);
  return requestId && link('approvals', requestId);
}

/** Without `none`, an empty list shows nothing at all. */
export function Actions({ title, actions, none }: { title: string; actions: TicketAction[]; none?: string }) {
  if (actions.length === 0 && !none) return null;
  return (
    <Section title={title}>
      {actions.length === 0 && <p class="muted">{none}</p>}
      <ul class="entries">
        {actions.map((action) => (
          <li key={action.id}>
            <div>
              <a href={hrefOf(action)}>
                <Text exact>{action.summary ?? action.tool}</Text>
              </a>
              <small>
                <Text>
                  {[action.proposedBy && `Proposed by ${action.proposedBy.id}.`, actionNote(action)]
                    .filter(Boolean)
                    .join(' ')}
                </Text>
              </small>
            </div>
            <Status of={action.status} />
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function EvidenceList({ evidence }: { evidence: Evidence[] }) {
  if (evidence.length === 0) return null;
  return (
    <Section title="Evidence">
      {evidence.map(({ ref, source, snapshot, synthetic, truncated, input, data }) => (
        <details key={ref}>
          <summary>
            <Badge>{ref}</Badge> <Text exact>{snapshot ? `${source} · ${snapshot}` : source}</Text>{' '}
            {synthetic && <Badge tone="info">Synthetic</Badge>}{' '}
            {truncated && <Badge tone="warn">Truncated</Badge>}
          </summary>
          <Value value={input} />
          <Value value={data} />
        </details>
      ))}
    </Section>
  );
}
