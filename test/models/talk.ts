import { afterAll } from '@jest/globals';
import { createAnthropic as createAnthropic7 } from 'ai7-anthropic';
import { createOpenAICompatible as createCompatible7 } from 'ai7-openai-compatible';
import { aiSdkModel } from '../../src/integrations/models/ai-sdk.ts';
import { modelFromEnv } from '../../src/integrations/models/index.ts';
import { MODEL_KEY, type ModelHabits, type ModelScript, startModelServer } from '../support/model-server.ts';

export const access = (server) => ({ baseURL: server.url, apiKey: MODEL_KEY });
const fromEnv = (provider) => (server, settings?) =>
  modelFromEnv({ ...server.env(provider), COUNTERSIGN_MODEL_ATTACHMENTS: settings?.attachments });

export const PROVIDERS = {
  'OpenAI-compatible, SDK 6': fromEnv('compatible'),
  'OpenAI-compatible, SDK 7': (server, settings?) =>
    aiSdkModel(createCompatible7({ name: 'local', ...access(server) })('m'), settings),
  'Anthropic, SDK 6': fromEnv('anthropic'),
  'Anthropic, SDK 7': (server, settings?) => aiSdkModel(createAnthropic7(access(server))('m'), settings),
  'OpenAI Responses, SDK 6': fromEnv('openai'),
  'Google, SDK 6': fromEnv('google'),
};

export const TOOLS = [
  {
    name: 'getOrder',
    description: 'An order',
    parameters: { type: 'object', properties: { id: { type: 'string' } }, additionalProperties: false },
  },
];
export const getOrder = (id) => ({ name: 'getOrder', arguments: { id } });
export const hello = { role: 'customer', text: 'Where is my order?' };

const servers = [];
afterAll(() => Promise.all(servers.map((server) => server.close())));

/** A conversation with a scripted server. `step` asks the model, and answers each of its calls. */
export async function talk(modelOf, script: ModelScript, messages = [hello], habits?: ModelHabits) {
  const server = await startModelServer(script, habits);
  servers.push(server);
  async function step(changes = {}) {
    const answer = await modelOf(server).respond({
      ticket: { tenant: 'shop', id: 'T-1' },
      instructions: 'Help.',
      messages,
      tools: TOOLS,
      signal: new AbortController().signal,
      timeLeftMs: 60_000,
      ...changes,
    });
    messages.push({ role: 'assistant', text: answer.text, calls: answer.calls, native: answer.native });
    for (const { id, name } of answer.calls)
      messages.push({ role: 'result', callId: id, name, content: '{"ok":true}' });
    return answer;
  }
  return { server, messages, step };
}
