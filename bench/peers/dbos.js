// The agent loop as a DBOS workflow: each call is a step, and the approval is a message.
import { DBOS } from '@dbos-inc/dbos-sdk';
import { planOf } from '../speed/ticket.js';
import { model, proposal, tools } from '../speed/world.js';

const DAY_S = 86_400;

const respond = (messages) =>
  model(messages[1].content, messages.filter(({ role }) => role === 'tool').length);

async function agentLoop(message) {
  const messages = [
    { role: 'system', content: planOf(message).instructions },
    { role: 'user', content: message },
  ];
  for (;;) {
    const { text, call } = await DBOS.runStep(() => respond(messages), { name: 'model' });
    if (!call) return text;
    if (call.name === 'refund' && !(await DBOS.recv('approval', DAY_S))) return 'Rejected';
    const result = await DBOS.runStep(() => tools[call.name](call.input), { name: call.name });
    messages.push({ role: 'assistant', call }, { role: 'tool', callId: call.id, content: result });
  }
}

const ticket = DBOS.registerWorkflow(agentLoop, { name: 'ticket' });

export async function start({ databaseUrl }) {
  DBOS.setConfig({ name: 'bench', systemDatabaseUrl: databaseUrl, logLevel: 'warn' });
  await DBOS.launch();
  return {
    async run({ id, message }) {
      const proposed = proposal(id);
      const handle = await DBOS.startWorkflow(ticket, { workflowID: id })(message);
      await proposed;
      await DBOS.send(id, true, 'approval');
      await handle.getResult();
    },
    stop: () => DBOS.shutdown(),
  };
}
