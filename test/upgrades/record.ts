// Records what this release stores, as fixtures that every later release must open: `npm run fixtures`.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import sql from 'sql-template-tag';
import { exportAudit } from '../../src/operations/audit/export.ts';
import { newSealKey, sealSigner } from '../../src/operations/seal/key.ts';
import { startTemporalServer } from '../../src/testing/temporal/server.ts';
import { ModelError } from '../../src/index.ts';
import {
  call,
  gate,
  LEAD,
  type Line,
  openRequest,
  refundDesk,
  say,
  SUPPORT,
  together,
} from '../support/desk.ts';
import { type DatabaseKind, eventually, type Harness, startHarness } from '../support/harness.ts';
import { findPostgres, startPostgres } from '../support/postgres.ts';
import { History, RELEASES, releaseAgents } from './release.ts';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const folder = join(RELEASES, version);
const write = (name: string, text: string) => writeFileSync(join(folder, name), text);
const order = (orderId = 'A-1') => call('getOrder', { orderId });
const refund = (cents: number, tool = 'refund') => call(tool, { orderId: 'A-1', cents });

/** One ticket in each state worth keeping. */
async function playTickets({ client }: Harness, desk: ReturnType<typeof refundDesk>) {
  const open = (agent: string, customer: string, script: Line[]) =>
    desk.open(client, agent, script, { customer });

  const cancelled = await open('desk', 'cancelled', [() => gate<never>().opened]);
  await eventually(() => desk.model.requestsOf(cancelled).length > 0);
  await client.tickets.cancel(cancelled);

  const modelDown = () => Promise.reject(new ModelError('unavailable'));
  const paid = await open('desk', 'paid', [modelDown, together(order(), order('A-2')), refund(70_00)]);
  const input = { orderId: 'A-1', cents: 60_00 };
  await client.approvals.edit(await openRequest(client, paid), { approver: LEAD, input });
  await client.tickets.wait(paid);

  const holding = await open('desk', 'holding', [order(), refund(60_00)]);
  await openRequest(client, holding);
  const others = {
    cancelled,
    paid,
    waiting: await open('brisk', 'waiting', [refund(60_00), say('I have asked.')]),
    unknown: await open('desk', 'unknown', [refund(5_00, 'lostRefund')]),
    draft: await open('desk', 'draft', Array(2).fill(say('You will get $999.00.'))),
    handover: await open('desk', 'handover', [order(), call('handoff', { reason: 'Asked for a person' })]),
    resolved: await open('desk', 'resolved', [call('resolve'), say('Goodbye.')]),
    long: await open('desk', 'long', Array(10).fill(order())),
  };
  for (const ticket of Object.values(others)) await client.tickets.wait(ticket);
  await client.tickets.reply(others.handover, { approver: SUPPORT, text: 'A person here.' });
  await client.pauses.set({ agent: 'brisk', tool: 'lostRefund', by: 'ops' });
  return { holding, ...others };
}

async function recordHistories(harness: Harness, tickets: Awaited<ReturnType<typeof playTickets>>) {
  for (const [name, ticket] of Object.entries(tickets)) {
    const { workflowId } = harness.workflowOf(ticket);
    const latest = await harness.workflowOf(ticket).fetchHistory();
    const firstRunId =
      latest.events?.[0]?.workflowExecutionStartedEventAttributes?.firstExecutionRunId ?? undefined;
    const history = await harness.temporal.workflow.getHandle(workflowId, firstRunId).fetchHistory();
    // A worker's identity names the machine.
    write(
      `histories/${name}.json`,
      `${JSON.stringify(History.fromObject(history))}\n`.replaceAll(
        /\d+@[\w.-]+?(?=-[0-9a-f]{32}|")/g,
        'worker',
      ),
    );
  }
}

function dumpPostgres(databaseUrl: string): string {
  const [server = '', schema = ''] = decodeURIComponent(databaseUrl).split('?options=-c search_path=');
  const dump = execFileSync(join(findPostgres()!, 'pg_dump'), [
    '--inserts',
    '--no-owner',
    '-n',
    schema,
    server,
  ]);
  const statements = dump
    .toString()
    .split('\n')
    .filter((line) => !/^(--|\\|SET |SELECT pg_catalog|CREATE SCHEMA|$)/.test(line));
  return `${statements.join('\n').replaceAll(`${schema}.`, '')}\n`;
}

async function record(database: DatabaseKind) {
  const desk = refundDesk();
  const harness = await startHarness({ database, agents: releaseAgents(desk), continueAfter: 15 });
  const tickets = await playTickets(harness, desk);
  const views = await Promise.all(Object.values(tickets).map((ticket) => harness.client.tickets.get(ticket)));
  write(`${database}-tickets.json`, `${JSON.stringify(views)}\n`);

  if (database === 'postgres') write('postgres.sql', dumpPostgres(harness.settings.databaseUrl));
  else {
    await recordHistories(harness, tickets);
    await harness.store.db.query(sql`VACUUM INTO ${join(folder, 'sqlite.db')}`);
    let audit = '';
    for await (const lines of exportAudit(harness.store, {}, { signer: sealSigner(newSealKey()) }))
      audit += lines;
    write('audit.jsonl', audit);
    write('trusted-keys.json', `${JSON.stringify(harness.settings.trustedKeys)}\n`);
  }
  await harness.stop();
}

if (!readFileSync('CHANGELOG.md', 'utf8').includes(`## ${version} (unreleased)`))
  throw new Error(`Version ${version} is released, and its fixtures never change`);
rmSync(folder, { recursive: true, force: true });
mkdirSync(join(folder, 'histories'), { recursive: true });
const [temporal, postgres] = await Promise.all([startTemporalServer(), startPostgres()]);
Object.assign(process.env, { TEST_TEMPORAL_ADDRESS: temporal.address, TEST_DATABASE_URL: postgres.url });
try {
  await record('sqlite');
  await record('postgres');
  console.log(`Recorded ${folder}`);
} finally {
  await Promise.all([temporal.stop(), postgres.stop()]);
}
