import { DefaultLogger, makeTelemetryFilterString, Runtime } from '@temporalio/worker';
import { messageOf, property } from '../common/errors.ts';
import type { Logger } from '../common/logger.ts';

let isSettled = false;

/** Sends the SDK's warnings to our log, and leaves signals to the program. A service's own runtime stays. */
export function installTemporalRuntime(logger: Logger): void {
  if (isSettled) return;
  isSettled = true;
  try {
    Runtime.install({
      shutdownSignals: [],
      logger: new DefaultLogger('WARN', ({ level, message, meta }) => {
        const { workflowId, error }: { workflowId?: unknown; error?: unknown } = meta ?? {};
        const fields = { source: 'temporal', workflowId, error: error ? messageOf(error) : undefined };
        logger[level === 'ERROR' ? 'error' : 'warn'](fields, message);
      }),
      telemetryOptions: {
        logging: { filter: makeTelemetryFilterString({ core: 'ERROR', other: 'ERROR' }), forward: {} },
      },
    });
  } catch (error) {
    if (property(error, 'name') !== 'IllegalStateError') throw error;
  }
}
