import type { Config } from '../../agent/config.ts';
import { resolveAgent } from '../../worker/resolve-agent.ts';
import type { ResolvedAgent } from '../../agent/resolved.ts';
import type { TicketRef } from '../../common/identity.ts';
import { readPersonas, sandboxPersonas } from '../dev/personas.ts';
import { freePort } from '../../testing/temporal/processes.ts';
import { type Stack, withStack } from '../dev/stack.ts';
import type { Persona } from '../server/contract.ts';
import { startFollowing } from './follow.ts';
import { commandLine } from './hints.ts';
import { loadConfig } from './load-config.ts';
import { note, print } from './output.ts';
import { fields, paragraphs } from './render/parts.ts';
import { stopSignal, stopWithNpm } from './signals.ts';
import { ticketName } from './ticket-name.ts';

export interface DevFlags {
  config?: string;
  port?: number | true;
  roles?: string[];
  demo?: string;
  json?: boolean;
}

const HTTP_PORT = 8080;

export async function runDev(flags: DevFlags): Promise<void> {
  stopWithNpm();
  const config = await loadConfig(flags.config);
  const agents = Object.entries(config.agents).map(([name, agent]) => resolveAgent(name, agent));
  const personas = flags.demo ? readPersonas(flags.demo, config) : await sandboxPersonas(config);
  const port = flags.port === true ? await freePort(HTTP_PORT) : flags.port;
  const http = port === undefined ? undefined : { port, playground: personas };
  const roles = flags.roles ?? [...new Set(['lead', 'admin', ...agents.map(({ staffRole }) => staffRole)])];

  await withStack({ config, http, onProgress: note }, async (stack) => {
    // Until here Ctrl-C ends the process at once, so that it never waits for a download.
    const stop = stopSignal();
    const { home, temporal, client, server } = stack;
    const follower = startFollowing(client, flags);
    const loginLink = await server?.loginLink({ id: 'dev', roles, tenants: 'all', expires: '12h' });
    const ready = { event: 'ready', home, temporal, url: server?.url, loginLink };
    print(flags.json ? JSON.stringify(ready) : describe(stack, agents));

    const sample = flags.demo ? await openSample(stack, personas[0]) : undefined;
    if (sample) await follower.untilSettled(sample, stop);
    if (!flags.json && !stop.aborted) print(`\n${nextSteps(config, personas[0], loginLink)}`);
    await follower.until(stop);
    note('\nStopping …');
  });
  note('Stopped. The next start goes on from here.');
}

function describe({ home, temporal, server }: Stack, agents: ResolvedAgent[]): string {
  return paragraphs(
    'Countersign is running. Ctrl-C stops it.',
    fields({
      ...Object.fromEntries(agents.map(({ name, model }) => [`Agent ${name}`, `model: ${model.id}`])),
      State: home,
      Temporal: temporal.address,
      'Temporal UI': temporal.uiUrl,
      API: server && `${server.url}/v1/openapi.json`,
    }),
    !process.env.COUNTERSIGN_MODEL &&
      'COUNTERSIGN_MODEL is not set. It names a real model, as provider:model.',
  );
}

/** The same text opens the ticket only once, so a restart finds it where it was. */
async function openSample({ client }: Stack, persona?: Persona): Promise<TicketRef | undefined> {
  const message = persona?.suggestions?.[0];
  if (!persona || !message) return undefined;
  const { agent, principal, context } = persona;
  const ticket = { tenant: principal.tenant, id: 'sample' };
  const { result, reason } = await client.tickets.start({
    agent,
    id: ticket.id,
    principal,
    context,
    message,
  });
  if (result !== 'refused') return ticket;
  note(`The sample ticket was refused: ${reason}`);
  return undefined;
}

function nextSteps(config: Config, persona: Persona | undefined, loginLink?: string): string {
  const { agent = Object.keys(config.agents)[0] ?? '', context, suggestions } = persona ?? {};
  const everyScope = new Set(Object.values(config.agents[agent]?.tools ?? {}).map(({ scope }) => scope));
  const { tenant, id, scopes } = persona?.principal ?? { tenant: 'acme', id: 'ada', scopes: [...everyScope] };
  const message = [ticketName({ tenant, id: 'T-1' }), suggestions?.[1] ?? 'Hello'];
  const flags = ['--wait', '--agent', agent, '--customer', id, '--scopes', scopes.join(',')];
  if (context) flags.push('--context', JSON.stringify(context));
  const start = commandLine('tickets', 'start', ...message, ...flags);
  return paragraphs(
    `To send a ticket of your own, in a second terminal:\n    ${start}`,
    loginLink && `To approve and chat in the console, open this link (it works once):\n    ${loginLink}`,
  );
}
