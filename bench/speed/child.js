import { fork } from 'node:child_process';
import { once } from 'node:events';

/** Starts a module that calls `answer`. Its stdout goes to stderr, to keep `--json` clean. */
export function startChild(module, { args = [], execArgv = [], env: own } = {}) {
  const env = {
    ...process.env,
    ...own,
    NODE_ENV: 'production',
    LANGSMITH_TRACING: 'false',
    LANGCHAIN_TRACING_V2: 'false',
  };
  const child = fork(module, args, { env, execArgv, stdio: ['ignore', 2, 2, 'ipc'] });
  const exited = once(child, 'exit');
  let question;
  child.on('message', (message) => {
    if (message.happened) child.emit(message.happened, message.id);
    else if (message.error) question.reject(new Error(message.error));
    else question.resolve(message.result);
  });
  void exited.then(([code, signal]) => question?.reject(new Error(`${module} ended with ${signal ?? code}`)));
  return {
    process: child,
    /** One question at a time. */
    ask: (method, input) =>
      new Promise((resolve, reject) => {
        question = { resolve, reject };
        child.send({ method, input });
      }),
    async end() {
      if (child.connected) child.disconnect();
      await exited;
    },
  };
}

/** The child's side. It ends with its parent, by `exit`, so that `--cpu-prof` can write its file. */
export function answer(methods) {
  process.on('disconnect', () => process.exit());
  process.on('message', async ({ method, input }) => {
    try {
      process.send({ result: await methods[method](input) });
    } catch (error) {
      process.send({ error: error.stack ?? String(error) });
    }
  });
}
