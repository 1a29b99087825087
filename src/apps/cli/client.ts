import type { Answer, Countersign, MessageAnswer, Page } from '../../client/api.ts';
import { needsText } from '../../common/needs.ts';
import { deploymentSettings } from './deployment.ts';
import { EXIT } from './exit.ts';
import { type Columns, itemTable, note, print, show } from './output.ts';
import { fields } from './render/parts.ts';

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

const REASONS = new Map(
  Object.entries({
    unread_message: 'The customer has written since. Read the ticket, then reply or run `tickets read`.',
    unanswered_message: 'The customer still waits for an answer. Reply first.',
    open_request: 'An action still waits. Decide its request first.',
    open_draft: 'A draft is open. Send or drop it first.',
    unsettled_effect: 'An effect is not settled yet.',
    agent_working: 'The agent is in the middle of a turn.',
    delivering: 'The ticket is resolved as soon as its last reply is delivered.',
    colleague_replied: 'A colleague has replied since you read the ticket. Nothing was sent.',
    summary_changed: 'The action would no longer do what you were shown. Nothing was done.',
    wrong_role: 'Name the role that you sign in with --role, or sign for the customer with --as-customer.',
    already_signed: 'You have signed this already. Another person signs with --as and their own name.',
    unknown_agent:
      'The workers have no agent of that name. `countersign inventory` lists those of the config.',
    own_proposal: 'Nobody signs what they proposed.',
    context_required: "The context may name the earlier customer's records. Give a new one with --context.",
  }),
);

function renderAnswer(answer: AnyAnswer): string {
  const { result, reason, summary, hint, needs }: Omit<Answer, 'result'> & Pick<AnyAnswer, 'result'> = answer;
  const signers = needs && (needs.length > 0 ? needsText(needs) : 'nobody');
  const details = fields({ Action: summary, 'To be signed by': signers, Hint: hint });
  return [reason ? `${result}: ${reason}` : result, details].filter(Boolean).join('\n');
}

/** Prints a worker's answer, and makes it the exit code. */
export function showAnswer(options: { json?: boolean }, answer: AnyAnswer): void {
  const { exit, meaning } = ANSWERS[answer.result];
  show(options, answer, renderAnswer);
  const why = REASONS.get(answer.reason ?? '') ?? meaning;
  if (why && !options.json) note(why);
  process.exitCode = exit;
}

/** Of several answers: a refusal counts before one that is still queued. */
export function exitCodeOf(answers: readonly Answer[]): number {
  const codes = answers.map(({ result }) => ANSWERS[result].exit).filter((code) => code !== EXIT.ok);
  return codes.find((code) => code !== EXIT.undecided) ?? codes[0] ?? EXIT.ok;
}

/** Prints `{ items, nextCursor }` under `--json`, and otherwise a table. */
export function showPage<Item>(
  options: { json?: boolean },
  page: Page<Item>,
  columns: Columns<Item>,
  whenEmpty: string,
): void {
  const { nextCursor } = page;
  show(options, { items: [...page], nextCursor }, ({ items }) =>
    items.length > 0 ? itemTable(items, columns) : whenEmpty,
  );
  if (nextCursor && !options.json) print(`More follow: add --cursor ${nextCursor}`);
}
