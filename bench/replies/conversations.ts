import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { loadRetailAgent } from '../../examples/retail/agent.ts';
import type { Evidence } from '../../src/common/vocabulary.ts';
import type { ActionRecord, Agent, Records } from '../../src/index.ts';
import { loadScenarios } from '../../src/testing/load.ts';
import type { Scenario } from '../../src/testing/scenario.ts';
import { type Conversation, playInProcess } from '../support/in-process.ts';

/** One answer of the model, with what the journal knew then. */
export interface Reply {
  where: string;
  text: string;
  records: Records;
}

export interface Replies {
  /** With every request approved, as it was recorded. */
  recorded: Reply[];
  /** With every request rejected: the replies that follow a rejection in its turn. */
  afterRejection: Reply[];
}

/** The small model's recordings are left out: so many of its replies are wrong that a hold says nothing. */
const RECORDING = /^recorded-(?!llama).*\.jsonl$/;

export const isDomain = (folder: string) => existsSync(join(folder, 'policy.md'));

/** A domain with a `db.json` is the retail shop. Any other has its tools' results in its recordings. */
export async function loadReplies(folder: string): Promise<Replies> {
  const files = (await readdir(folder))
    .filter((name) => RECORDING.test(name))
    .map((name) => join(folder, name));
  if (existsSync(join(folder, 'db.json'))) {
    return playScenarios(loadRetailAgent(folder), (await loadScenarios(files)).scenarios);
  }
  const texts = await Promise.all(files.map((file) => readFile(file, 'utf8')));
  const lines = texts.flatMap((text) => text.split('\n')).filter((line) => line.trim());
  const transcripts = lines.map((line) => transcriptSchema.parse(JSON.parse(line)));
  return readTranscripts(transcripts, await readFile(join(folder, 'policy.md'), 'utf8'));
}

const followsRejection = ({ records }: Reply) =>
  records.actions.some(({ status, recent }) => recent && status === 'rejected');

export async function playScenarios(agent: Agent, scenarios: readonly Scenario[]): Promise<Replies> {
  const replies: Replies = { recorded: [], afterRejection: [] };
  for (const scenario of scenarios) {
    replies.recorded.push(...(await play(agent, scenario, 'approve')));
    replies.afterRejection.push(...(await play(agent, scenario, 'reject')).filter(followsRejection));
  }
  return replies;
}

/** Every reply is let through, since a recording has no second answer to give. */
async function play(agent: Agent, scenario: Scenario, verdict: Conversation['verdict']): Promise<Reply[]> {
  const replies = new Map<number, Reply>();
  await playInProcess({
    id: scenario.id,
    agent: {
      ...agent,
      tools: (await agent.sandbox?.())?.tools ?? {},
      budget: { ...agent.budget, ...scenario.budget },
      finish(text, records) {
        const turn = records.messages.length;
        replies.set(turn, { where: `${scenario.id}, turn ${turn}`, text, records });
        return { outcome: 'replied', text };
      },
    },
    principal: scenario.ticket.principal,
    messages: scenario.messages.filter((message) => typeof message === 'string'),
    script: scenario.model ?? [],
    verdict,
  });
  return [...replies.values()];
}

const transcriptSchema = z.object({
  id: z.string(),
  customer: z.string(),
  steps: z.array(
    z.object({
      customer: z.string().optional(),
      reply: z.string().optional(),
      lookup: z.string().optional(),
      action: z.string().optional(),
      input: z.record(z.string(), z.json()).default({}),
      output: z.json().optional(),
    }),
  ),
});
export type Transcript = z.infer<typeof transcriptSchema>;

export function readTranscripts(transcripts: readonly Transcript[], instructions: string): Replies {
  const names = new Set(transcripts.flatMap(({ steps }) => steps.flatMap(({ action }) => action ?? [])));
  const tools = [...names].map((name) => ({ name, description: name.replaceAll('_', ' ') }));
  const all = (status: ActionRecord['status']) =>
    transcripts.flatMap((transcript) => read(transcript, { instructions, tools }, status));
  return { recorded: all('committed'), afterRejection: all('rejected').filter(followsRejection) };
}

/** `status` is what becomes of each action that succeeded in the recording. */
function read(
  { id, customer, steps }: Transcript,
  agent: Pick<Records, 'instructions' | 'tools'>,
  status: ActionRecord['status'],
): Reply[] {
  const principal = { tenant: 'bench', id: customer, scopes: [] };
  const known = { ...agent, principal, context: {}, staffReplies: [], calls: [] };
  const replies: Reply[] = [];
  let messages: string[] = [];
  let evidence: Evidence[] = [];
  let actions: ActionRecord[] = [];

  for (const { customer: message, reply, lookup, action, input, output } of steps) {
    if (message !== undefined) {
      messages = [...messages, message];
      actions = actions.map((each) => ({ ...each, recent: false }));
    } else if (reply !== undefined) {
      const records = { ...known, messages, evidence, actions };
      replies.push({ where: `${id}, turn ${messages.length}`, text: reply, records });
    } else if (action) {
      const ended = output === undefined ? 'failed' : status;
      const result = ended === 'committed' ? output : undefined;
      actions = [...actions, { tool: action, input, status: ended, output: result, recent: true }];
    } else if (lookup && output !== undefined) {
      const ref = `E${evidence.length + 1}`;
      const origin = { ref, callId: ref, tool: lookup, source: lookup, synthetic: false, truncated: false };
      evidence = [...evidence, { ...origin, input, data: output }];
    }
  }
  return replies;
}
