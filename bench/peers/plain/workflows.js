// The usual agent loop on Temporal: the workflow holds the transcript, and passes it to each model call.
import { condition, defineSignal, proxyActivities, setHandler } from '@temporalio/workflow';
import { planOf } from '../../speed/ticket.js';

const activities = proxyActivities({ startToCloseTimeout: '1m' });

export async function ticket(message) {
  let isApproved = false;
  setHandler(defineSignal('approve'), () => void (isApproved = true));
  const messages = [
    { role: 'system', content: planOf(message).instructions },
    { role: 'user', content: message },
  ];
  for (;;) {
    const { text, call } = await activities.respond(messages);
    if (!call) return text;
    if (call.name === 'refund') await condition(() => isApproved);
    const result = await activities[call.name](call.input);
    messages.push({ role: 'assistant', call }, { role: 'tool', callId: call.id, content: result });
  }
}
