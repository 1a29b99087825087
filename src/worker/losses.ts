import { Context } from '@temporalio/activity';
import { property } from '../common/errors.ts';

/**
 * Tells `work` whether the activity's last attempt went down with its worker. One that only failed, as in an
 * outage of the database, says so in a last heartbeat.
 */
export async function notingLosses<Value>(
  work: (last: { followsLoss: boolean }) => Promise<Value>,
): Promise<Value> {
  const context = Context.current();
  const { attempt, heartbeatDetails } = context.info;
  try {
    return await work({
      followsLoss: attempt > 1 && property(heartbeatDetails, 'failedAttempt') !== attempt - 1,
    });
  } catch (error) {
    context.heartbeat({ failedAttempt: attempt });
    throw error;
  }
}
