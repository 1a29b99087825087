import { Client, Connection } from '@temporalio/client';
import { connect, generateKeys } from 'countersign/client';
import { startWorker } from 'countersign/worker';
import { approver, config, principalOf, settingsOf } from './agent.js';
import { KINDS, planOf } from './ticket.js';
import { proposal } from './world.js';

export async function start(setting) {
  const settings = settingsOf({ ...setting, keys: generateKeys() });
  const worker = await startWorker({ ...settings, config });
  const countersign = await connect(settings);
  const connection = await Connection.connect({ address: setting.address });
  const temporal = new Client({ connection });

  return {
    async run({ id, message }) {
      const ticket = { tenant: 'shop', id };
      const { kind, steps } = planOf(message);
      const agent = steps > KINDS[kind].steps ? 'long' : kind;
      const proposed = proposal(id);
      await countersign.tickets.start({ agent, id, principal: principalOf(id), message }, { wait: 0 });
      await proposed;
      const { requests } = await countersign.tickets.wait(ticket, {
        until: (now) => now.requests.length > 0,
      });
      await countersign.approvals.approve(requests[0], { approver, wait: 0 });
      // As for the peers on Temporal, the ticket is over when its workflow has ended.
      const workflowId = `${setting.taskQueue}/shop/${id}`;
      await temporal.workflow.getHandle(workflowId).result();
      return workflowId;
    },
    async stop() {
      await Promise.all([countersign.close(), connection.close()]);
      await worker.stop();
    },
  };
}
