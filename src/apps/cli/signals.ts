import { EXIT } from './exit.ts';
import { note } from './output.ts';

// npm forwards the terminal's Ctrl-C to its child, which therefore gets it twice.
const ECHO_MS = 1000;

const PARENT_POLL_MS = 200;

/** Aborts on SIGINT or SIGTERM, so that a command can finish its work. A second one exits at once. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  let firstAt: number | undefined;
  const onSignal = () => {
    firstAt ??= Date.now();
    if (Date.now() - firstAt > ECHO_MS) {
      note('Stopped without waiting. Work under way resumes at the next start.');
      process.exit(EXIT.interrupted);
    }
    controller.abort();
  };
  process.on('SIGINT', onSignal).on('SIGTERM', onSignal);
  return controller.signal;
}

export function aborted(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (signal.aborted) resolve();
    else signal.addEventListener('abort', () => resolve(), { once: true });
  });
}

/** npm passes a signal to its shell, which may die without passing it on. This makes up for that. */
export function stopWithNpm(): void {
  if (!process.env.npm_lifecycle_event) return;
  const shell = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === shell) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, PARENT_POLL_MS).unref();
}
