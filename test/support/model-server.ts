// A scripted model behind the wire protocols of OpenAI, Anthropic and Google. Like the real APIs, it
// answers 400 to an unanswered call, a stray result, invalid JSON in the history, a lost signature,
// roles that do not alternate, a schema it cannot read, or Claude's thinking after a changed prompt.
//
//   const server = await startModelServer([{ calls: [{ name: 'getOrder', arguments: { id } }] }, { text: 'Done' }]);
//   agent({ model: modelFromEnv(server.env('anthropic')), … })   // or give a child process that env
import { randomBytes } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import { isDeepStrictEqual } from 'node:util';
import { listen, sendJson } from './loopback.ts';
import { messages } from './model-protocols/anthropic.ts';
import { generateContent } from './model-protocols/gemini.ts';
import { chatCompletions, responses } from './model-protocols/openai.ts';
import { type Conversation, demand, NAME, type Protocol, type Signed } from './model-protocols/protocol.ts';

export type { Conversation, Entry } from './model-protocols/protocol.ts';
export const MODEL_KEY = 'local-model-key';
const PROTOCOLS = [chatCompletions, responses, messages, generateContent];

export type ModelAnswer =
  | {
      text?: string;
      /** Arguments given as a string go out as they are. */
      calls?: { name: string; arguments: object | string; id?: string }[];
      /** Goes out signed, and every later request must bring it back unchanged. */
      reasoning?: string;
      /** Any other word goes out as it is, over Chat Completions. */
      finish?: 'length' | 'refusal' | (string & {}) | null;
      usage?: { input: number; output: number; cached: number; written?: number };
    }
  | { status: number; headers?: Record<string, string>; message?: string; body?: unknown }
  /** Anything else: a broken body, a dropped connection, silence. */
  | ((response: ServerResponse) => unknown);

/** Answers in order, or a function of the conversation, which may wait. */
export type ModelScript =
  ModelAnswer[] | ((conversation: Conversation) => ModelAnswer | Promise<ModelAnswer>);

export interface ModelHabits {
  /** Like Ollama, it reads no more tokens than this, and shows it only in its count. */
  window?: number;
}

export async function startModelServer(script: ModelScript, { window }: ModelHabits = {}) {
  /** The valid requests. */
  const requests: (Conversation & { body; at: number })[] = [];
  /** Why each of the others was refused. */
  const refusals: string[] = [];
  const signedByCall = new Map<string, Signed>();
  const prefixBySignature = new Map<string, string>();
  let callCount = 0;

  function toWire(answer, request) {
    const input = window ? Math.min(Math.ceil(JSON.stringify(request.body).length / 4), window) : 100;
    const { text = '', reasoning, finish = 'done', usage = { input, output: 10, cached: 0 } } = answer;
    const calls = (answer.calls ?? []).map(({ id = `local_${++callCount}`, name, arguments: input }) => ({
      id,
      name,
      arguments: typeof input === 'string' ? input : JSON.stringify(input),
    }));
    const signed = reasoning && { reasoning, signature: randomBytes(48).toString('base64') };
    if (signed && calls[0]) signedByCall.set(calls[0].id, signed);
    if (signed) prefixBySignature.set(signed.signature, prefixOf(request, request.entries.length));
    return { text, calls, signed, finish, usage };
  }

  const server = await listen(async (request, text, response) => {
    const protocol = PROTOCOLS.find(({ path }) => path.test(request.url ?? ''));
    if (!protocol) return sendJson(response, 404, {});
    const fail = (status, message, headers?) =>
      sendJson(response, status, protocol.error(status, message), headers);
    if (protocol.keyOf(request.headers) !== MODEL_KEY) return fail(401, 'Incorrect API key');

    let received;
    try {
      received = readStrictly(protocol, text);
      if (protocol.bindsThinking) checkBindings(received, prefixBySignature);
      else checkSignatures(received, signedByCall);
    } catch (error) {
      refusals.push(error.message);
      return fail(400, error.message);
    }
    const position = requests.push(received) - 1;
    const answer = Array.isArray(script) ? script[position] : await script(received);
    if (!answer) return fail(400, 'The script has run out');
    if (typeof answer === 'function') return answer(response);
    if ('body' in answer) return sendJson(response, answer.status, answer.body, answer.headers);
    if ('status' in answer) return fail(answer.status, answer.message ?? 'Scripted', answer.headers);
    const fingerprint = window && { system_fingerprint: 'fp_ollama' };
    sendJson(response, 200, { ...protocol.write(toWire(answer, received)), ...fingerprint });
  });

  const url = `${server.url}/v1`;
  return {
    url,
    requests,
    refusals,
    /** The variables that point a worker at this server. */
    env: (provider: 'compatible' | 'anthropic' | 'openai' | 'google' = 'compatible') => ({
      COUNTERSIGN_MODEL: `${provider}:scripted`,
      COUNTERSIGN_MODEL_URL: url,
      COUNTERSIGN_MODEL_KEY: MODEL_KEY,
    }),
    close: () => server.close(),
  };
}

function readStrictly(protocol: Protocol, text: string) {
  const body = JSON.parse(text, (_, value) => {
    demand(typeof value !== 'string' || value.isWellFormed(), 'The body is not valid JSON: lone surrogate');
    return value;
  });
  const conversation = protocol.read(body);
  const seen = new Set<string>();
  const unanswered = new Set<string>();
  for (const entry of conversation.entries) {
    if (entry.role === 'result') {
      demand(unanswered.delete(entry.id), `The result ${entry.id} answers no call of the message before`);
      continue;
    }
    demand(unanswered.size === 0, `Calls without a result: ${[...unanswered].join()}`);
    if (entry.role === 'user') continue;
    for (const call of entry.calls) {
      demand(call.id && !seen.has(call.id), `Call ids must be unique: ${call.id}`);
      demand(NAME.test(call.name), `Invalid name in a call: ${call.name}`);
      JSON.parse(call.arguments);
      seen.add(call.id);
      unanswered.add(call.id);
    }
  }
  demand(unanswered.size === 0, `Calls without a result: ${[...unanswered].join()}`);
  demand(conversation.entries.at(-1)?.role !== 'assistant', 'The conversation must end with a user message');
  return { ...conversation, body, at: Date.now() };
}

function checkSignatures({ entries }: Conversation, signedByCall: Map<string, Signed>) {
  for (const entry of entries) {
    if (entry.role !== 'assistant' || !entry.calls[0]) continue;
    demand(
      isDeepStrictEqual(entry.signed, signedByCall.get(entry.calls[0].id)),
      'Missing or invalid signature',
    );
  }
}

const prefixOf = ({ instructions, body, entries }, length) =>
  JSON.stringify([instructions, body.tools, entries.slice(0, length)]);

/** Thinking may be left out, but can come back only after all that came before it. */
function checkBindings(request, prefixBySignature: Map<string, string>) {
  request.entries.forEach(({ signed }, position) =>
    demand(
      !signed || prefixBySignature.get(signed.signature) === prefixOf(request, position),
      'Invalid `signature` in `thinking` block. The block is bound to a different conversation.',
    ),
  );
}
