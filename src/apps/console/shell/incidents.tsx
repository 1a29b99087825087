import { plural } from '../../../common/text.ts';
import { noTicket, useQuery } from '../api/use-query.ts';
import { pauseName } from '../overview/pauses.tsx';
import { link } from '../state/router.ts';
import { Notice } from '../ui/states.tsx';
import { Text } from '../ui/text.tsx';
import { Ago } from '../ui/time.tsx';
import { dependencyName } from '../words/statuses.ts';

/** A pause or an outage changes what every queue means, so it shows on every page. */
export function Incidents() {
  const pauses = useQuery('GET /v1/pauses', {}, noTicket).data?.items ?? [];
  const waiting = useQuery('GET /v1/incidents', {}).data?.waiting ?? [];
  if (pauses.length === 0 && waiting.length === 0) return null;
  return (
    <section class="banner" aria-label="Incidents">
      <Notice tone="warn">
        {waiting.map(({ on, tickets }) => (
          <strong key={on}>
            <Text
              exact
            >{`${plural(tickets, 'ticket')} ${tickets === 1 ? 'is' : 'are'} waiting for ${dependencyName(on)}. `}</Text>
          </strong>
        ))}
        {pauses.map((pause) => (
          <span key={pauseName(pause)}>
            <a href={link('overview')}>Paused</a>: <Text exact>{pauseName(pause)}</Text>, by{' '}
            <Text exact>{pause.by}</Text> <Ago at={pause.since} />
            {pause.reason && <Text>{` (${pause.reason})`}</Text>}.{' '}
          </span>
        ))}
      </Notice>
    </section>
  );
}
