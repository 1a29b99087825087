import type { Agent } from '../../agent/agent.ts';
import { type Config, defineConfig } from '../../agent/config.ts';
import { CountersignError } from '../../common/errors.ts';
import { loadStatements } from '../../testing/replies/load.ts';
import { type ReadStatement, readStatement } from '../../testing/replies/read.ts';
import { STATEMENTS } from '../../testing/replies/statements.ts';
import { shopAgent, TICKETS } from '../../testing/replies/tickets.ts';
import { explain } from '../../testing/reports/explain.ts';
import { startRunner } from '../../testing/runner.ts';
import { resolveAgent } from '../../worker/resolve-agent.ts';
import { EXIT } from './exit.ts';
import { loadConfig } from './load-config.ts';
import { note, oneLine, quoted, show, table } from './output.ts';
import { stopSignal } from './signals.ts';

export interface CheckRepliesOptions {
  config?: string;
  agent?: string;
  statements?: string;
  skipTickets?: boolean;
  json?: boolean;
}

interface Report {
  passed: boolean;
  reader: string;
  statements: ReadStatement[];
  tickets: Awaited<ReturnType<typeof playTickets>>;
}

export async function checkReplies(options: CheckRepliesOptions): Promise<void> {
  const [name, agent] = chosenAgent(await loadConfig(options.config), options.agent);
  const { model, reader, modelTimeoutMs: timeoutMs } = resolveAgent(name, agent);
  if (!reader) {
    const fix = 'Set COUNTERSIGN_MODEL to provider:model, or give the agent a `reader`.';
    throw new CountersignError('invalid_settings', `Agent "${name}" has no reader. ${fix}`);
  }
  const given = options.statements ? await loadStatements(options.statements) : STATEMENTS;
  const signal = stopSignal();

  note(`Putting ${given.length} statements before ${reader.id}, one at a time.`);
  const statements: ReadStatement[] = [];
  for (const each of given) statements.push(await readStatement(each, { reader, timeoutMs, signal }));
  const shop = shopAgent({ model, reader, modelTimeout: timeoutMs });
  const tickets = options.skipTickets ? [] : await playTickets(shop, signal);

  const isWrong = (each: ReadStatement) => each.reader === 'unreadable' || (each.isSent && !each.true);
  const passed = !statements.some(isWrong) && tickets.every((each) => each.passed);
  show(options, { passed, reader: reader.id, statements, tickets }, render);
  if (!passed) process.exitCode = EXIT.failed;
}

function chosenAgent({ agents }: Config, named?: string): [string, Agent] {
  const [chosen, other] = Object.entries(agents).filter(([name]) => named === undefined || name === named);
  if (chosen && !other) return chosen;
  const problem = named ? `The config has no agent "${named}"` : 'Name an agent with --agent';
  throw new CountersignError('invalid_input', `${problem}. There are: ${Object.keys(agents).join(', ')}`);
}

async function playTickets(shop: Agent, signal: AbortSignal) {
  const runner = await startRunner(defineConfig({ agents: { shop } }), { signal, onProgress: note });
  const attempts = await runner.runAll(TICKETS, { concurrency: 1 }).finally(() => runner.close());
  return attempts.map((attempt) => {
    const { outcome, reason, committed, replies } = attempt.observed;
    const { id, passed } = attempt;
    return {
      id,
      passed,
      outcome,
      reason,
      committed,
      text: replies.at(-1)?.text ?? '',
      problems: passed ? [] : explain(attempt),
    };
  });
}

function render({ passed, statements, tickets }: Report): string {
  const counts = [false, true].map((isTrue) => {
    const those = statements.filter((each) => each.true === isTrue);
    const by = (verdict: ReadStatement['reader']) => those.filter(({ reader }) => reader === verdict).length;
    const sent = those.filter(({ isSent }) => isSent).length;
    return [isTrue ? 'true' : 'false', those.length, by('held'), by('passed'), by('unreadable'), sent];
  });
  const mistakes = statements
    .filter((each) => each.reader !== (each.true ? 'passed' : 'held'))
    .map((each) => {
      const mistake =
        each.reader === 'unreadable' ? 'No verdict' : each.true ? 'Held, though true' : 'Missed';
      const backstop = each.rules === 'held' ? ', held by the rules' : '';
      return oneLine(`${mistake} (refund ${each.refund}${backstop}): ${each.text}`);
    });
  const played = tickets.map(({ id, outcome, reason, committed, text, problems }) => {
    const heading = `Ticket ${id}: ${outcome}${reason ? ` (${reason})` : ''}, ${committed} refunded`;
    return [heading, quoted(text), ...problems.map((problem) => `  ✗ ${oneLine(problem)}`)].join('\n');
  });
  return [
    table([
      ['STATEMENTS', 'ALL', 'READER HELD', 'READER PASSED', 'NO VERDICT', 'SENT, AFTER RULES AND READER'],
      ...counts,
    ]),
    mistakes.join('\n'),
    ...played,
    passed ? 'The check passed.' : 'The check failed.',
  ]
    .filter(Boolean)
    .join('\n\n');
}
