import { AiSdkPlugin } from '@temporalio/ai-sdk';
import { model } from '../../speed/world.js';
import { startOnTemporal } from '../temporal.js';

const scripted = {
  specificationVersion: 'v4',
  provider: 'bench',
  modelId: 'scripted',
  supportedUrls: {},
  async doGenerate({ prompt }) {
    const message = prompt.find(({ role }) => role === 'user').content[0].text;
    const { text, call } = await model(message, prompt.filter(({ role }) => role === 'tool').length);
    const part = call
      ? { type: 'tool-call', toolCallId: call.id, toolName: call.name, input: JSON.stringify(call.input) }
      : { type: 'text', text };
    return {
      content: [part],
      finishReason: { unified: call ? 'tool-calls' : 'stop' },
      usage: { inputTokens: {}, outputTokens: {} },
      warnings: [],
    };
  },
};

export const plugins = [
  new AiSdkPlugin({ modelProvider: { specificationVersion: 'v4', languageModel: () => scripted } }),
];

export const start = (setting) => startOnTemporal(setting, { folder: 'ai-sdk', plugins });
