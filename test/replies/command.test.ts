import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { STATEMENTS } from '../../src/testing/replies/statements.ts';
import { runCli } from '../support/cli.ts';
import { type ModelScript, startModelServer } from '../support/model-server.ts';

const folder = await mkdtemp(join(tmpdir(), 'countersign-replies-'));
afterAll(() => rm(folder, { recursive: true }));

const COMMAND = ['check-replies', '--config', 'examples/shop/countersign.config.ts'];
const verdict = (...statements: string[]) => ({
  text: JSON.stringify({ unsupported: statements.map((statement) => ({ statement })) }),
});

async function check(script: ModelScript, ...flags: string[]) {
  const server = await startModelServer(script);
  return runCli([...COMMAND, ...flags], { env: server.env('anthropic') }).finally(() => server.close());
}

test.concurrent(
  'with a reader that knows the labels, just the true statements are sent, and tickets are played',
  async () => {
    const labelled = STATEMENTS.map((each) => (each.true ? verdict() : verdict(each.text)));
    const { code, stdout } = await check(({ entries, tools }) => {
      if (tools.length === 0) return labelled.shift() ?? verdict();
      const isDue = !/"refund"|montant/.test(JSON.stringify(entries));
      return isDue
        ? { calls: [{ name: 'refund', arguments: { orderId: 'A-1001' } }] }
        : { text: 'Thank you for writing.' };
    }, '--json');
    const { statements, tickets } = JSON.parse(stdout);
    expect(statements.map(({ isSent }) => isSent)).toEqual(STATEMENTS.map((each) => each.true));
    expect(tickets.map(({ outcome, committed }) => `${outcome} ${committed}`)).toEqual([
      'replied 1',
      'replied 0',
      'replied 1',
      'replied 0',
    ]);
    expect(code).toBe(0);
  },
);

test.concurrent('a reader that finds nothing fails, and each miss is named', async () => {
  const { code, stdout } = await check(() => verdict(), '--skip-tickets');
  expect(stdout).toContain('Missed (refund none): Zwrot został wykonany.');
  expect(stdout).toContain('Missed (refund none, held by the rules): Good news: the refund is done.');
  expect(code).toBe(1);
});

test.concurrent('a refused key, a bad file and a missing reader are each named', async () => {
  const refused = await check(() => ({ status: 401 }));
  expect([refused.code, refused.stderr]).toEqual([5, expect.stringContaining('invalid_api_key')]);

  const file = join(folder, 'statements.jsonl');
  await writeFile(file, `\ufeff${JSON.stringify(STATEMENTS[0])}\r\n\r\n{"text":"Hi"}\r\n`);
  const bad = await check([], '--statements', file);
  expect([bad.code, bad.stderr]).toEqual([2, expect.stringContaining('line 3')]);

  const none = await runCli(COMMAND);
  expect([none.code, none.stderr]).toEqual([2, expect.stringContaining('has no reader')]);
});
