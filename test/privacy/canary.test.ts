// A canary goes into a message, a tool's result and a thrown error, and is looked for everywhere.
import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-node';
import { connect } from 'countersign/client';
import { startServer } from 'countersign/server';
import { allRoutes } from '../../src/apps/server/routes/index.ts';
import { runCli } from '../support/cli.ts';
import { call, LEAD, openRequest, refundDesk, say } from '../support/desk.ts';
import { DATABASES, eventually, type Harness, startHarness } from '../support/harness.ts';
import { historyText } from '../support/histories.ts';

const CANARY = 'canary-7f3a91';
const newKey = () => randomBytes(32).toString('base64');

const exporter = new InMemorySpanExporter();
const tracing = new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] });
tracing.register();

const desk = refundDesk();
const tools = {
  getOrder: desk.getOrder({ run: () => ({ status: CANARY, refundableCents: 1 }) }),
  refund: desk.refund({ summary: () => `Refund for ${CANARY}` }),
  broken: desk.getOrder({ run: () => Promise.reject(new Error(`Bad row: ${CANARY}`)) }),
};
const agents = { desk: desk.agent({ tools }) };

const harnesses: Harness[] = [];
afterAll(() => Promise.all([tracing.shutdown(), ...harnesses.map((harness) => harness.stop())]));

/** A ticket with evidence, an approved effect, a draft and a handover. */
async function plant(encryptionKeys: string[], database?) {
  const harness = await startHarness({ agents, database, settings: { encryptionKeys } });
  harnesses.push(harness);
  const { client } = harness;
  const script = [
    call(CANARY, { [CANARY]: 1 }),
    call('getOrder', { orderId: CANARY }),
    call('refund', { orderId: 'A-1', cents: 60_00 }),
    say(`${CANARY} is owed $987.65`),
    say(`${CANARY} is still owed $987.65`),
    call('broken', { orderId: 'A-1' }),
  ];
  const ticket = await desk.open(client, 'desk', script, {
    text: `I am ${CANARY}`,
    context: { name: CANARY },
  });
  await client.approvals.approve(await openRequest(client, ticket), { approver: LEAD, note: CANARY });
  await client.tickets.wait(ticket, { until: ({ drafts }) => drafts.length > 0 });
  await client.tickets.send({ ...ticket, message: { id: `<${CANARY}@example.com>`, text: CANARY } });
  const view = await client.tickets.wait(ticket);
  expect(view).toMatchObject({ outcome: 'failed', effects: [{ status: 'committed' }] });
  return { harness, ticket, view };
}

async function placesWithCanary({ harness, ticket }) {
  const { home } = harness.settings;
  const spans = exporter
    .getFinishedSpans()
    .filter((span) => span.attributes['countersign.ticket'] === `acme/${ticket.id}`);
  expect(spans.filter(({ status }) => status.code === 2)).toHaveLength(1);
  const places = {
    history: await historyText(harness, ticket),
    database: readdirSync(home)
      .map((file) => readFileSync(join(home, file), 'latin1'))
      .join(),
    log: JSON.stringify(harness.logs),
    spans: JSON.stringify(
      spans.map(({ name, attributes, events, status }) => [name, attributes, events, status]),
    ),
  };
  return Object.keys(places).filter((name) => places[name].includes(CANARY));
}

function cliOf({ settings }: Harness, encryptionKeys = settings.encryptionKeys) {
  const env = {
    COUNTERSIGN_HOME: settings.home,
    COUNTERSIGN_TASK_QUEUE: settings.taskQueue,
    COUNTERSIGN_ENCRYPTION_KEYS: encryptionKeys.join(),
    DATABASE_URL: settings.databaseUrl,
    TEMPORAL_ADDRESS: settings.temporal.address,
  };
  return (...args: string[]) => runCli(args, { env });
}

test.concurrent('without a key, it is in the history, the database and the log of the error', async () => {
  expect(await placesWithCanary(await plant([]))).toEqual(['history', 'database', 'log']);
});

test.concurrent('with a key it is nowhere, and only the key reads the logged error', async () => {
  const planted = await plant([newKey()]);
  expect(await placesWithCanary(planted)).toEqual([]);
  const { error } = planted.harness.logs.find(({ level }) => level === 'error');
  expect((await cliOf(planted.harness)('encryption', 'read-error', error)).stdout).toContain(
    `Bad row: ${CANARY}`,
  );
});

test.concurrent('after `erase`, no route or command returns it, and the audit trail verifies', async () => {
  const { harness, ticket, view } = await plant([newKey()]);
  const cli = cliOf(harness);
  const server = await startServer({ ...harness.settings, port: 0, config: { agents }, logLevel: 'silent' });
  try {
    const link = await server.loginLink({ id: 'ann', roles: ['lead', 'support', 'admin'], tenants: 'all' });
    const [cookie] = (await fetch(link, { redirect: 'manual' })).headers.getSetCookie()[0].split(';');
    const { secret } = await server.createApiKey({
      name: 'shop',
      tenants: 'all',
      scopes: ticket.principal.scopes,
    });
    const [request, effect, draft] = [view.requests, view.effects, view.drafts].map(([{ id }]) => id);

    // Every route that reads, with every id in every place, as staff and as the backend.
    const ids = [ticket.id, ticket.principal.id, request, effect, draft];
    const paths = allRoutes({ playground: false })
      .filter(({ method, path }) => method === 'GET' && path.startsWith('/v1/'))
      .flatMap(({ path }) => ids.map((id) => path.replace(':tenant', 'acme').replace(/:\w+/g, id)));
    async function leaks(path, headers) {
      const response = await fetch(server.url + path, { headers });
      expect(response.status).toBeLessThan(500);
      const isLive = response.headers.get('content-type') === 'text/event-stream';
      return (await (isLive ? firstEvent(response, path.includes(ticket.id)) : response.text())).includes(
        CANARY,
      );
    }
    async function leakingRoutes() {
      const found = [];
      for (const path of new Set(paths))
        if ((await leaks(path, { cookie })) || (await leaks(path, { authorization: `Bearer ${secret}` })))
          found.push(path);
      return found;
    }
    expect((await leakingRoutes()).length).toBeGreaterThanOrEqual(5);

    const erased = await cli('erase', '--tenant', 'acme', '--customer', ticket.principal.id);
    expect(erased).toMatchObject({ code: 0, stdout: 'Erased 1 ticket.\n' });
    expect(await leakingRoutes()).toEqual([]);

    const commands = [
      ['audit', 'export'],
      ...['show', 'events'].map((verb) => ['tickets', verb, `acme/${ticket.id}`, '--json']),
      ['approvals', 'show', request, '--json'],
      ['effects', 'show', effect, '--json'],
      ['drafts', 'show', draft, '--json'],
    ];
    const outputs = await Promise.all(commands.map((args) => cli(...args)));
    expect(outputs.map(({ code }) => code)).toEqual([0, 0, 4, 4, 0, 4]);
    expect(JSON.stringify(outputs)).not.toContain(CANARY);

    const [log, keys] = ['audit.jsonl', 'keys.json'].map((name) => join(harness.settings.home, name));
    writeFileSync(log, outputs[0].stdout);
    writeFileSync(keys, JSON.stringify(harness.settings.trustedKeys));
    expect(outputs[0].stdout).toContain('approval_granted');
    expect(await cli('audit', 'verify', log, '--keys', keys)).toMatchObject({ code: 0 });
  } finally {
    await server.stop();
  }
});

/** A ticket's stream opens with the ticket. Other streams are silent until something changes. */
async function firstEvent(response: Response, expectsOne: boolean) {
  let text = '';
  if (!expectsOne) await response.body.cancel();
  else {
    for await (const chunk of response.body.pipeThrough(new TextDecoderStream()))
      if (/data: .*\n/.test((text += chunk))) break;
  }
  return text;
}

test.concurrent.each(DATABASES)(
  'on %s, an open request outlives turning encryption on, and a rotation',
  async (database) => {
    const [first, second] = [newKey(), newKey()];
    const harness = await startHarness({ agents, database });
    harnesses.push(harness);
    const ticket = await desk.open(
      harness.client,
      'desk',
      [call('refund', { orderId: 'A-1', cents: 60_00 })],
      { text: CANARY },
    );
    const request = await openRequest(harness.client, ticket);
    async function withKeys(encryptionKeys, use) {
      const client = await connect({ ...harness.settings, encryptionKeys });
      return use(client).finally(() => client.close());
    }
    const rotate = async (keys) =>
      JSON.parse((await cliOf(harness, keys)('encryption', 'rotate', '--json')).stdout);

    await harness.stopWorker();
    expect((await rotate([first])).resealed).toBeGreaterThan(0);
    await harness.restartWorker(agents, { encryptionKeys: [second, first] });
    await withKeys([second, first], (client) =>
      client.approvals.approve(request, { approver: LEAD, wait: '100s' }),
    );
    await withKeys([second, first], (client) =>
      client.tickets.wait(ticket, { until: ({ outcome }) => outcome }),
    );
    expect(desk.refundsOf(ticket)).toHaveLength(1);

    const read = (client) => client.tickets.get(ticket);
    for (const keys of [[], [second]])
      await expect(withKeys(keys, read)).rejects.toThrow('not in COUNTERSIGN_ENCRYPTION_KEYS');
    await rotate([second, first]);
    expect((await withKeys([second], read)).conversation[0].text).toBe(CANARY);
  },
);

test.concurrent('a message that reaches a worker without the key is kept for one that has it', async () => {
  const harness = await startHarness({ agents: { desk: desk.agent({ tools, hold: 0 }) } });
  harnesses.push(harness);
  const ticket = await desk.open(harness.client, 'desk', [call('refund', { orderId: 'A-1', cents: 60_00 })]);
  await harness.client.tickets.wait(ticket);

  const encryptionKeys = [newKey()];
  const client = await connect({ ...harness.settings, encryptionKeys });
  try {
    await client.tickets.send({ ...ticket, message: { id: 'm-2', text: 'Any news?' } }, { wait: 0 });
    await eventually(async () => {
      const { events } = await harness.workflowOf(ticket).fetchHistory();
      return events.some((event) => event.workflowTaskFailedEventAttributes);
    });
    await harness.restartWorker(undefined, { encryptionKeys });
    const { conversation } = await client.tickets.wait(ticket, {
      until: ({ turns }) => turns[1]?.outcome,
      timeout: '110s',
    });
    expect(conversation).toContainEqual(expect.objectContaining({ text: 'Any news?' }));
  } finally {
    await client.close();
  }
});
