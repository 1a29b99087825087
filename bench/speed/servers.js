import { randomUUID } from 'node:crypto';
import { cpus, totalmem } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client, Connection } from '@temporalio/client';
import pg from 'pg';
import { tsImport } from 'tsx/esm/api';
import { startTemporalServer } from '../../dist/testing/temporal/server.js';
import { machineCpuMs } from './stats.js';

const QUIET_CPU_MS = 300;
const LONGEST_LULL_SECONDS = 15;

export async function query(url, text, values) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

async function startPostgres() {
  const support = await tsImport('../../test/support/postgres.ts', import.meta.url);
  return support.startPostgres({ durable: true });
}

/** Runs `work` with a new Postgres, and a new Temporal server for each setting, unless the options name them. */
export async function withServers(options, work) {
  const cleanups = [];
  const own = (server) => (cleanups.push(() => server.stop()), server);
  try {
    const postgresUrl = options.postgres ?? own(await startPostgres()).url;
    const servers = {
      onEnd: (cleanup) => cleanups.push(cleanup),
      /** An empty database and a task queue. The development server slows as it fills, so none is shared. */
      async newSetting() {
        const address = options.temporal ?? own(await startTemporalServer()).address;
        const name = `bench_${randomUUID().slice(0, 8)}`;
        await query(postgresUrl, `create database ${name}`);
        cleanups.push(() => query(postgresUrl, `drop database ${name} with (force)`));
        const databaseUrl = Object.assign(new URL(postgresUrl), { pathname: name }).href;
        servers.machine ??= await withTemporal(address, (client) => describeMachine(client, postgresUrl));
        return { address, databaseUrl, taskQueue: name };
      },
      historyOf: ({ address }, workflowId) =>
        withTemporal(address, (client) => historyOf(client, workflowId)),
    };
    return await work(servers);
  } finally {
    for (const cleanup of cleanups.toReversed()) await cleanup();
  }
}

async function withTemporal(address, work) {
  const connection = await Connection.connect({ address });
  return work(new Client({ connection })).finally(() => connection.close());
}

/** Temporal does some of a ticket's work after it has ended, and the next round must not pay for that. */
export async function untilQuiet() {
  for (let seconds = 0; seconds < LONGEST_LULL_SECONDS; seconds++) {
    const before = machineCpuMs();
    await sleep(1000);
    if (machineCpuMs() - before < QUIET_CPU_MS) return;
  }
}

/** As the server counts it, over all runs that continue one another. */
async function historyOf(client, workflowId) {
  const total = { bytes: 0, events: 0, runs: 0 };
  let runId;
  do {
    const run = await client.workflow.getHandle(workflowId, runId).describe();
    total.bytes += run.historySize;
    total.events += run.historyLength;
    total.runs++;
    const { history } = await client.workflowService.getWorkflowExecutionHistory({
      namespace: 'default',
      execution: { workflowId, runId: run.runId },
      maximumPageSize: 1,
    });
    runId = history.events[0].workflowExecutionStartedEventAttributes.continuedExecutionRunId;
  } while (runId);
  return total;
}

async function describeMachine({ connection }, postgresUrl) {
  const [postgres] = await query(
    postgresUrl,
    "select current_setting('server_version') as version, current_setting('fsync') as fsync",
  );
  return {
    cpu: cpus()[0].model,
    cores: cpus().length,
    memoryGb: Math.round(totalmem() / 2 ** 30),
    node: process.versions.node,
    temporal: (await connection.workflowService.getSystemInfo({})).serverVersion,
    postgres,
  };
}
