import { plural } from '../../../common/text.ts';
import { call } from '../api/call.ts';
import { noTicket, useQuery } from '../api/use-query.ts';
import { useConsole } from '../state/console.ts';
import { CommandButton } from '../ui/command-button.tsx';
import { reasonText } from '../words/reasons.ts';

/** Once an outage is over, the tickets that it sent to people can go back together. */
export function HandBackAll() {
  const { tenant } = useConsole();
  const incidents = useQuery('GET /v1/incidents', { query: { tenant } }, noTicket).data;
  const groups = incidents?.handedOver ?? [];
  const count = groups.reduce((sum, { tickets }) => sum + tickets, 0);

  async function handBack(note: string | undefined) {
    const answers = [];
    for (const { tenant } of groups) {
      const { items } = await call('POST /v1/handovers/hand-back', {
        body: { tenant, handedOverFor: 'outage', note },
      });
      answers.push(...items);
    }
    const queued = answers.filter(({ result }) => result === 'queued').length;
    const refused = answers.filter(({ result }) => result !== 'accepted' && result !== 'queued');
    const reasons = new Set(refused.map(({ result, reason }) => reasonText(reason ?? result)));
    const told = [
      `${plural(answers.length - queued - refused.length, 'ticket')} handed back.`,
      queued > 0 && `${queued} more will be once a worker runs.`,
      refused.length > 0 && `${refused.length} could not be: ${[...reasons].join(' ')}`,
    ];
    return { result: 'accepted', summary: told.filter(Boolean).join(' ') } as const;
  }

  return (
    <CommandButton
      name={`Hand back ${count} after the outage`}
      title="Hand these tickets back to the agent?"
      confirm="Hand back"
      hidden={count === 0}
      send={(field) => handBack(field('note').trim() || undefined)}
      done={({ summary = '' }) => summary}
    >
      <p class="muted">
        {plural(count, 'ticket')} came here because the model or the delivery of replies was failing. The
        agent will answer each unanswered message at once, including in tickets that somebody has begun on. If
        the outage is not over, they come back.
      </p>
      <label>
        <span>
          Note <small>optional; the model reads it</small>
        </span>
        <textarea name="note" rows={2} data-keep="hand-back all" />
      </label>
    </CommandButton>
  );
}
