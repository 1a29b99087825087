import { useState } from 'preact/hooks';
import type { PauseTarget } from '../../../client/api.ts';
import { call } from '../api/call.ts';
import { noTicket, slowly, useQuery } from '../api/use-query.ts';
import { useConsole } from '../state/console.ts';
import { CommandButton } from '../ui/command-button.tsx';
import { Loaded } from '../ui/states.tsx';
import { Text } from '../ui/text.tsx';
import { Ago } from '../ui/time.tsx';

export const pauseName = ({ agent = 'every agent', tool, tenant }: PauseTarget) =>
  `${tool ? `${tool} of ${agent}` : `All of ${agent}`}, for ${tenant ?? 'every tenant'}`;

export function Pauses() {
  const { mayPause } = useConsole().session;
  const query = useQuery('GET /v1/pauses', {}, noTicket);

  function pause(field: (name: string) => string) {
    const optional = (name: string) => field(name).trim() || undefined;
    const body = {
      agent: optional('agent'),
      tool: optional('tool'),
      tenant: optional('tenant'),
      reason: optional('reason'),
    };
    return call('POST /v1/pauses', { body });
  }

  return (
    <section class="panel" aria-label="Pauses">
      <div class="section-head">
        <h2>Pauses</h2>
        {mayPause && (
          <CommandButton
            name="Pause…"
            title="Pause an agent or a tool"
            confirm="Pause"
            look="danger"
            send={pause}
            done="Paused."
          >
            <PauseFields />
          </CommandButton>
        )}
      </div>
      <Loaded query={query}>
        {({ items }) => (
          <ul class="entries">
            {items.length === 0 && <li class="muted">Nothing is paused.</li>}
            {items.map(({ by, since, reason, ...target }) => (
              <li key={pauseName(target)}>
                <div>
                  <Text exact>{pauseName(target)}</Text>
                  <small>
                    <Text exact>{by}</Text>, <Ago at={since} /> {reason && <Text>{`· ${reason}`}</Text>}
                  </small>
                </div>
                {mayPause && (
                  <CommandButton
                    name="Lift"
                    title="Lift this pause?"
                    send={() => call('POST /v1/pauses/lift', { body: target })}
                    done="The pause is lifted."
                  >
                    <p class="subject">
                      <Text exact>{pauseName(target)}</Text>
                    </p>
                  </CommandButton>
                )}
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </section>
  );
}

function PauseFields() {
  const { tenants } = useConsole().session.staff;
  const agents = useQuery('GET /v1/agents', {}, slowly).data?.items ?? [];
  const [chosen, setChosen] = useState<string>();
  const agent = agents.find(({ name }) => name === (chosen ?? agents[0]?.name));
  return (
    <>
      <p class="muted">
        A paused agent calls no model and starts no action, and its tickets wait. A paused action needs a
        signature, and a paused lookup is denied.
      </p>
      <label>
        Agent
        {agents.length > 0 ? (
          <select name="agent" onChange={(event) => setChosen(event.currentTarget.value)}>
            {agents.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
            <option value="">Every agent</option>
          </select>
        ) : (
          <input name="agent" placeholder="Every agent" />
        )}
      </label>
      <label>
        Tool
        {agent ? (
          <select name="tool" key={agent.name}>
            <option value="">The whole agent</option>
            {agent.tools.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        ) : (
          <input name="tool" placeholder="The whole agent" />
        )}
      </label>
      <label>
        Tenant
        {tenants === 'all' ? (
          <input name="tenant" placeholder="Every tenant" />
        ) : (
          <select name="tenant">
            {tenants.map((tenant) => (
              <option key={tenant}>{tenant}</option>
            ))}
          </select>
        )}
      </label>
      <label>
        <span>
          Reason <small>optional</small>
        </span>
        <input name="reason" autocomplete="off" />
      </label>
    </>
  );
}
