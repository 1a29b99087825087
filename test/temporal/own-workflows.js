// A user's own workflow.
import { openTicket } from 'countersign/workflow';

export async function lateDelivery(ticket, taskQueue) {
  const opened = await openTicket(ticket, { taskQueue });
  await opened.tell({ id: 'found', text: 'The parcel has been found' });
  return opened.ending();
}
