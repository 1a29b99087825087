// The AI SDK's loop runs in the workflow. The plugin makes each model call an activity, and tools call their own.
import { temporalProvider } from '@temporalio/ai-sdk/workflow';
import { condition, defineSignal, proxyActivities, setHandler } from '@temporalio/workflow';
import { generateText, stepCountIs, tool } from 'ai';
import { z } from 'zod';
import { DESCRIPTIONS, INSTRUCTIONS } from '../../speed/ticket.js';

const { getOrder, refund } = proxyActivities({ startToCloseTimeout: '1m' });

export async function ticket(message) {
  let isApproved = false;
  setHandler(defineSignal('approve'), () => void (isApproved = true));
  const { text } = await generateText({
    model: temporalProvider.languageModel('scripted'),
    instructions: INSTRUCTIONS,
    prompt: message,
    stopWhen: stepCountIs(1000),
    tools: {
      getOrder: tool({
        description: DESCRIPTIONS.getOrder,
        inputSchema: z.object({ orderId: z.string() }),
        execute: (input) => getOrder(input),
      }),
      refund: tool({
        description: DESCRIPTIONS.refund,
        inputSchema: z.object({ orderId: z.string(), cents: z.int().positive() }),
        async execute(input) {
          await condition(() => isApproved);
          return refund(input);
        },
      }),
    },
  });
  return text;
}
