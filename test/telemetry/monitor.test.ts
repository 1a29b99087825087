import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-node';
import { manual } from 'countersign';
import { startMonitor } from 'countersign/worker';
import { Registry } from 'prom-client';
import sql, { raw } from 'sql-template-tag';
import { emptyState } from '../../src/core/journal/fold.ts';
import { modelFromEnv } from '../../src/integrations/models/index.ts';
import { countInto } from '../../src/operations/telemetry/counters.ts';
import { LEAD, openRequest, refundDesk, SUPPORT } from '../support/desk.ts';
import { DATABASES, type Harness, startHarness } from '../support/harness.ts';
import { startModelServer } from '../support/model-server.ts';

const exporter = new InMemorySpanExporter();
const tracing = new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] });
tracing.register();
afterAll(() => tracing.shutdown());

const refund = (cents) => ({ name: 'refund', arguments: { orderId: 'A-1', cents } });
const SCRIPT = [
  { status: 503 },
  {
    calls: [
      { name: 'made_up', arguments: {} },
      refund(999_00),
      { name: 'getOrder', arguments: { orderId: 'A-1' } },
    ],
    usage: { input: 1000, output: 50, cached: 400 },
  },
  { calls: [refund(60_00)] },
  { text: 'Anything else?' },
];

describe.each(DATABASES)('%s', (database) => {
  const desk = refundDesk();
  let harness: Harness;
  let modelServer, monitor, ticket, whileOpen, atEnd;
  let isReady = true;

  const get = async (path, { url } = monitor) => {
    const response = await fetch(url + path);
    return { status: response.status, text: await response.text() };
  };
  async function scrape() {
    const series = (await get('/metrics')).text.matchAll(/^countersign_(\S+) (\S+)$/gm);
    return Object.fromEntries([...series].map(([, name, value]) => [name, Number(value)]));
  }

  // One ticket: an outage, two denials, a lookup, and an approved refund that ends unknown.
  beforeAll(async () => {
    modelServer = await startModelServer(SCRIPT);
    const lost = desk.refund({ recovery: manual(), run: () => Promise.reject(new RangeError('No answer')) });
    const tools = { getOrder: desk.getOrder(), refund: lost };
    harness = await startHarness({
      database,
      agents: { desk: desk.agent({ model: modelFromEnv(modelServer.env()), tools }) },
    });
    monitor = await startMonitor({
      port: 0,
      settings: harness.settings,
      isReady: () => isReady,
      timeout: 100_000,
    });

    const { client, store } = harness;
    ticket = await desk.open(client, 'desk', []);
    const request = await openRequest(client, ticket);
    await store.db.atomically([sql`UPDATE cs_requests SET opened_at = opened_at - 3600000`]);
    whileOpen = await scrape();
    await client.approvals.approve(request, { approver: SUPPORT });
    await client.approvals.approve(request, { approver: LEAD });
    await client.tickets.wait(ticket, { until: ({ outcome }) => outcome });
    await harness.stopWorker();
    await desk.open(client, 'desk', []);
    atEnd = await scrape();
  });
  afterAll(async () => {
    await Promise.all([monitor.close(), modelServer.close()]);
    await harness.stop();
  });

  test('counters follow the journal, and hold no name that the model made up', () => {
    expect(atEnd).toMatchObject({
      'turns_total{agent="desk",outcome="replied"}': 1,
      'denials_total{agent="desk",tool="(unknown)",reason="unknown_tool"}': 1,
      'denials_total{agent="desk",tool="refund",reason="over_refundable"}': 1,
      'refused_inputs_total{agent="desk",kind="approve",result="forbidden"}': 1,
      'requests_total{agent="desk",tool="refund"}': 1,
      'effects_total{agent="desk",tool="refund",status="unknown"}': 1,
      'model_attempts_total{agent="desk",result="unavailable"}': 1,
      'model_attempts_total{agent="desk",result="answered"}': 3,
      'model_seconds_count{agent="desk"}': 3,
      'tokens_total{agent="desk",kind="input"}': 1200,
      'tokens_total{agent="desk",kind="output"}': 70,
      'tokens_total{agent="desk",kind="cached"}': 400,
    });
    expect(Object.keys(atEnd).join()).not.toContain('made_up');
  });

  test('each queue has a size and an age', () => {
    expect(whileOpen).toMatchObject({
      open_requests: 1,
      unknown_effects: 0,
      unknown_effects_oldest_seconds: 0,
    });
    expect(whileOpen.open_requests_oldest_seconds).toBeGreaterThanOrEqual(3600);
    expect(atEnd).toMatchObject({ open_requests: 0, unknown_effects: 1, queued_tickets: 1, database_up: 1 });
    expect(atEnd.unknown_effects_oldest_seconds).toBeGreaterThan(0);
  });

  test('the example alerts and the manual name only metrics that exist', () => {
    const exported = Object.keys(atEnd).map((series) => series.replace(/(_count)?\{.*/, ''));
    for (const file of ['examples/alerts.yml', 'docs/observability.md']) {
      const named = readFileSync(file, 'utf8').match(/(?<=countersign_)\w+/g);
      expect(named.filter((name) => !exported.includes(name))).toEqual([]);
    }
  });

  test('each call out has a span, whose call id is in the log', () => {
    const spans = exporter
      .getFinishedSpans()
      .filter(({ attributes }) => attributes['countersign.ticket'] === `acme/${ticket.id}`);
    const named = (name) => spans.filter((span) => span.name === name).map(({ attributes }) => attributes);
    expect(named('chat scripted')).toMatchObject([
      { 'error.type': 'ModelError' },
      { 'gen_ai.agent.name': 'desk', 'gen_ai.usage.input_tokens': 1000, 'gen_ai.usage.output_tokens': 50 },
      {},
      {},
    ]);
    expect(named('execute_tool refund')).toMatchObject([{ 'error.type': 'RangeError' }]);
    const [{ 'countersign.call': callId }] = named('execute_tool getOrder');
    expect(harness.logs).toContainEqual(
      expect.objectContaining({ msg: 'lookup_succeeded', ticket: `acme/${ticket.id}`, callId }),
    );
  });

  test('readiness names what is not ready, while health stays up', async () => {
    const probe = async (on = monitor) => {
      expect((await get('/healthz', on)).status).toBe(200);
      const { status, text } = await get('/readyz', on);
      return { status, ...JSON.parse(text) };
    };
    const ready = { status: 200, worker: true, database: true, temporal: true };
    expect(await probe()).toEqual(ready);

    const temporal = { ...harness.settings.temporal, namespace: 'no-such-namespace' };
    const astray = await startMonitor({
      port: 0,
      settings: { ...harness.settings, temporal },
      timeout: 100_000,
    });
    expect(await probe(astray).finally(() => astray.close())).toEqual({
      ...ready,
      status: 503,
      temporal: false,
    });

    isReady = false;
    for (const table of ['cs_tickets', 'cs_requests'])
      await harness.store.db.query(sql`DROP TABLE ${raw(table)}`);
    expect(await probe()).toEqual({ ...ready, status: 503, worker: false, database: false });
    const metrics = await scrape();
    expect([metrics.database_up, metrics.unknown_effects]).toEqual([0, undefined]);
  });
});

test("the reader's tokens count, as they do in the ticket's own figure", async () => {
  const registry = new Registry();
  const usage = { inputTokens: 700, outputTokens: 9 };
  countInto(registry)({ ...emptyState('acme/T-1'), agent: 'desk' }, [
    { type: 'reading_failed', usage },
    { type: 'reply_read', usage },
  ]);
  expect(await registry.metrics()).toContain('tokens_total{agent="desk",kind="input"} 1400');
});
