import type { Answer, Countersign, MessageAnswer, Page } from '../../client/api.ts';
import { deploymentSettings } from './deployment.ts';
import { EXIT } from './exit.ts';
import { note, print, show, table } from './output.ts';

export async function withClient(use: (client: Countersign) => Promise<void>): Promise<void> {
  const settings = await deploymentSettings();
  const client = await (await import('../../client.ts')).connect(settings);
  try {
    await use(client);
  } finally {
    await client.close();
  }
}

type AnyAnswer = Answer | MessageAnswer;

const ANSWERS: Record<AnyAnswer['result'], { exit: number; meaning?: string }> = {
  accepted: { exit: EXIT.ok },
  queued: { exit: EXIT.undecided, meaning: 'No worker has answered yet. It is stored, and needs no repeat.' },
  refused: { exit: EXIT.failed },
  already_decided: { exit: EXIT.failed, meaning: 'An earlier decision stands.' },
  expired: { exit: EXIT.failed, meaning: 'It came too late, and nothing was done.' },
  changed: { exit: EXIT.failed, meaning: 'What was signed is no longer what is waiting.' },
  forbidden: { exit: EXIT.failed, meaning: 'This person, or this signing key, may not sign that command.' },
  invalid: { exit: EXIT.failed },
  not_found: { exit: EXIT.notFound },
  closed: { exit: EXIT.failed, meaning: 'The ticket is closed.' },
};

/** Prints a worker's answer, and makes it the exit code. */
export function showAnswer(options: { json?: boolean }, answer: AnyAnswer): void {
  const { exit, meaning } = ANSWERS[answer.result];
  show(options, answer, ({ result, reason }) => (reason ? `${result}: ${reason}` : result));
  if (meaning && !options.json) note(meaning);
  process.exitCode = exit;
}

/** A table's headings, each with what it shows of an item. */
export type Columns<Item> = Record<string, (item: Item) => string | number | undefined>;

/** Prints `{ items, nextCursor }` under `--json`, and otherwise a table. */
export function showPage<Item>(
  options: { json?: boolean },
  page: Page<Item>,
  columns: Columns<Item>,
  whenEmpty: string,
): void {
  const { nextCursor } = page;
  show(options, { items: [...page], nextCursor }, ({ items }) => {
    const rows = items.map((item) => Object.values(columns).map((cell) => cell(item)));
    return rows.length > 0 ? table([Object.keys(columns), ...rows]) : whenEmpty;
  });
  if (nextCursor && !options.json) print(`More follow: add --cursor ${nextCursor}`);
}
