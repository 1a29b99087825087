// The AI SDK's loop runs in the workflow. The plugin makes each model call an activity, and tools call their own.
import { temporalProvider } from '@temporalio/ai-sdk/workflow';
import { condition, defineSignal, proxyActivities, setHandler } from '@temporalio/workflow';
import { generateText, stepCountIs, tool } from 'ai';
import { z } from 'zod';
import { DESCRIPTIONS, planOf } from '../../speed/ticket.js';

const activities = proxyActivities({ startToCloseTimeout: '1m' });

export async function ticket(message) {
  let isApproved = false;
  setHandler(defineSignal('approve'), () => void (isApproved = true));
  const { instructions, lookup } = planOf(message);
  const { text } = await generateText({
    model: temporalProvider.languageModel('scripted'),
    instructions,
    prompt: message,
    stopWhen: stepCountIs(1000),
    tools: {
      [lookup]: tool({
        description: DESCRIPTIONS.lookup,
        inputSchema: z.object({ orderId: z.string() }),
        execute: (input) => activities[lookup](input),
      }),
      refund: tool({
        description: DESCRIPTIONS.refund,
        inputSchema: z.object({ orderId: z.string(), cents: z.int().positive() }),
        async execute(input) {
          await condition(() => isApproved);
          return activities.refund(input);
        },
      }),
    },
  });
  return text;
}
