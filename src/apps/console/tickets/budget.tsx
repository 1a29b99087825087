import type { Ticket } from '../../../core/journal/view-types.ts';
import type { AgentInfo } from '../../server/contract.ts';
import { Bar } from '../ui/bar.tsx';
import { bytes, compact, span } from '../ui/format.ts';
import { Section } from '../ui/section.tsx';

export function Budget({ ticket, limits }: { ticket: Ticket; limits: AgentInfo['budget'] | undefined }) {
  const turn = ticket.turns.at(-1);
  if (!turn) return null;
  const { spent, excused } = turn;
  return (
    <>
      <Section title="Budget of the last turn">
        <Meter name="Model steps" used={spent.steps - excused.steps} limit={limits?.steps} />
        <Meter name="Tool calls" used={spent.calls - excused.calls} limit={limits?.calls} />
        <Meter name="Retries" used={spent.retries} limit={limits?.retries} />
        <Meter name="Time" used={spent.ms} limit={limits?.deadlineMs} format={span} />
        <Meter name="Evidence" used={spent.evidenceBytes} limit={limits?.evidenceBytes} format={bytes} />
      </Section>
      <Section title="Budget of the ticket">
        <Meter name="Turns" used={ticket.spent.turns} limit={limits?.turns} />
        <Meter name="Tokens" used={ticket.spent.tokens} limit={limits?.tokens} />
      </Section>
    </>
  );
}

interface MeterProps {
  name: string;
  used: number;
  limit: number | undefined;
  format?: (amount: number) => string;
}

function Meter({ name, used, limit, format = compact }: MeterProps) {
  return (
    <Bar name={name} share={limit ? used / limit : 0} tone={limit && used >= limit ? 'warn' : 'info'}>
      {format(used)} {typeof limit === 'number' && <span class="muted">of {format(limit)}</span>}
    </Bar>
  );
}
