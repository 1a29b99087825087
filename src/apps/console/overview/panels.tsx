import { TICKET_ENDINGS, type EndingKind } from '../../../common/vocabulary.ts';
import type { OpenedTickets } from '../../server/opened-tickets.ts';
import { Bar } from '../ui/bar.tsx';
import { span } from '../ui/format.ts';
import { exact, percent } from './scale.ts';

type Props = { opened: OpenedTickets };

const ENDINGS: Record<EndingKind, string> = {
  agent: 'Resolved by the agent alone',
  signature: 'Resolved with a signature or a rejection',
  staff: 'Resolved with staff',
  reopened: 'Reopened, and open now',
  open: 'Still open',
  closed: 'Closed without a resolution',
  shadow: 'Run in shadow',
};

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);
const counted = (count: number, noun: string) => `${exact(count)} ${noun}${count === 1 ? '' : 's'}`;

export function Headlines({ opened: { total, endings, firstAnswer, staffWait } }: Props) {
  const resolved = endings.agent + endings.signature + endings.staff;
  return (
    <dl class="figures">
      <Figure name="Tickets opened" value={exact(total)} note={`${exact(resolved)} of them resolved`} />
      <Figure
        name={ENDINGS.agent}
        value={percent(endings.agent, total)}
        note={`${exact(endings.agent)} of ${counted(total, 'ticket')}`}
      />
      <Times name="Median time to first answer" times={firstAnswer} noun="answer" />
      <Times name="Median wait for staff" times={staffWait} noun="wait" />
    </dl>
  );
}

function Times({ name, times, noun }: { name: string; times: OpenedTickets['staffWait']; noun: string }) {
  const { count, medianMs, p90Ms } = times;
  if (medianMs === undefined || p90Ms === undefined)
    return <Figure name={name} value="–" note={`No ${noun}s`} />;
  return (
    <Figure
      name={name}
      value={span(medianMs)}
      note={`90% within ${span(p90Ms)}, of ${counted(count, noun)}`}
    />
  );
}

function Figure({ name, value, note }: { name: string; value: string; note: string }) {
  return (
    <div class="panel">
      <dt>{name}</dt>
      <dd class="big">{value}</dd>
      <dd class="muted">{note}</dd>
    </div>
  );
}

export function Endings({ opened: { endings, assumed, everReopened, rejected, handovers } }: Props) {
  const shown = TICKET_ENDINGS.filter((each) => each !== 'shadow' || endings.shadow > 0);
  const facts = [
    `${exact(sum(handovers.map(({ tickets }) => tickets)))} handed over`,
    `${exact(rejected)} with a rejected request`,
    `${exact(everReopened)} reopened at some time`,
    `${exact(assumed)} resolved because the customer fell silent`,
  ];
  return (
    <Breakdown
      title="How tickets ended"
      rows={shown.map((each) => [ENDINGS[each], endings[each]])}
      note={`Among these: ${facts.join(', ')}.`}
      empty="No ticket was opened in this period."
    />
  );
}

export function Ratings({ opened: { ratings, total } }: Props) {
  const rated = sum(ratings);
  const mean = sum(ratings.map((count, at) => count * (at + 1))) / rated;
  return (
    <Breakdown
      title="Ratings"
      rows={ratings.map((count, at): Row => [`Rated ${at + 1}`, count]).reverse()}
      note={`The mean is ${mean.toFixed(2)} out of 5, from ${exact(rated)} of ${counted(total, 'ticket')}.`}
      empty="None of these tickets has been rated."
    />
  );
}

type Row = [name: string, count: number];

export function Breakdown({
  title,
  rows,
  note,
  empty,
}: {
  title: string;
  rows: Row[];
  note?: string;
  empty: string;
}) {
  const total = sum(rows.map(([, count]) => count));
  return (
    <section class="panel" aria-label={title}>
      <h2>{title}</h2>
      {total === 0 ? (
        <p class="no-data">{empty}</p>
      ) : (
        <>
          {rows.map(([name, count], at) => (
            <Bar key={at} name={name} share={count / total}>
              {exact(count)} · {percent(count, total)}
            </Bar>
          ))}
          {note && <p class="muted">{note}</p>}
        </>
      )}
    </section>
  );
}
