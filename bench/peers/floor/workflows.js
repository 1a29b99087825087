import { condition, defineSignal, proxyActivities, setHandler } from '@temporalio/workflow';
import { planOf } from '../../speed/ticket.js';

const { refund } = proxyActivities({ startToCloseTimeout: '30s' });

export async function ticket(message) {
  let isApproved = false;
  setHandler(defineSignal('approve'), () => void (isApproved = true));
  await condition(() => isApproved);
  await refund({ orderId: planOf(message).id, cents: 12_50 });
}
