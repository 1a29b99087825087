import { afterAll, expect, test } from '@jest/globals';
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-node';
import { TryAgainLater } from 'countersign';
import { modelFromEnv } from '../../src/integrations/models/index.ts';
import { backlogMetrics } from '../../src/operations/telemetry/backlog.ts';
import { call, refundDesk, SUPPORT } from '../support/desk.ts';
import { eventually, startHarness } from '../support/harness.ts';
import { startModelServer } from '../support/model-server.ts';

const exporter = new InMemorySpanExporter();
const tracing = new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] });
tracing.register();

const REGISTERED = { anthropic: 'anthropic', openai: 'openai', google: 'gcp.gemini' };
const server = await startModelServer(() => ({ status: 401 }));
const desk = refundDesk();
const refund = desk.refund({ run: () => Promise.reject(new TryAgainLater()) });
const agentOn = (provider) => [provider, desk.agent({ model: modelFromEnv(server.env(provider)) })];
const harness = await startHarness({
  agents: {
    ...Object.fromEntries(Object.keys(REGISTERED).map(agentOn)),
    desk: desk.agent({ tools: { refund }, delayAfter: 1 }),
  },
});
afterAll(async () => {
  await harness.stop();
  await Promise.all([server.close(), tracing.shutdown()]);
});

const spanOf = (ticket, name) =>
  eventually(
    () =>
      exporter
        .getFinishedSpans()
        .find((span) => span.name === name && span.attributes['countersign.ticket'] === `acme/${ticket.id}`)
        ?.attributes,
  );

test.each(Object.entries(REGISTERED))(
  'even a failed call to %s has the registered names',
  async (agent, provider) => {
    const ticket = await desk.open(harness.client, agent, []);
    await harness.client.tickets.wait(ticket);
    expect(await spanOf(ticket, 'chat scripted')).toMatchObject({
      'gen_ai.operation.name': 'chat',
      'gen_ai.provider.name': provider,
      'gen_ai.request.model': 'scripted',
      'error.type': 'ModelError',
    });
  },
);

test('an effect whose provider is away counts as delayed, and not as unknown', async () => {
  const ticket = await desk.open(harness.client, 'desk', [call('refund', { orderId: 'A-1', cents: 10_00 })]);
  await harness.client.tickets.wait(ticket, { until: ({ effects }) => effects[0]?.delayed });
  expect((await backlogMetrics(harness.store.db)).split('\n')).toEqual(
    expect.arrayContaining([
      'countersign_delayed_effects 1',
      'countersign_unknown_effects 0',
      'countersign_delayed_tickets{waiting_on="tool:refund"} 1',
    ]),
  );
  expect(await spanOf(ticket, 'execute_tool refund')).toMatchObject({
    'gen_ai.operation.name': 'execute_tool',
  });
});

test('a customer who was handed over counts until a person answers', async () => {
  const waiting = async () =>
    Number(/^countersign_tickets_waiting_for_people (\d+)/m.exec(await backlogMetrics(harness.store.db))[1]);
  const ticket = await desk.open(harness.client, 'desk', [call('handoff', { reason: 'Asked' })]);
  await harness.client.tickets.wait(ticket, { until: ({ status }) => status === 'with_people' });
  const before = await waiting();
  await harness.client.tickets.reply(ticket, { approver: SUPPORT, text: 'Hello' });
  expect(await waiting()).toBe(before - 1);
});
