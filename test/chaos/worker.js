// One worker process. It loads the engine from the folder that it is given, which may hold a broken copy.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { register } from 'tsx/esm/api';

const { code, addresses } = JSON.parse(process.argv[2]);

const waiting = new Map();
let asked = 0;
const pass = (checkpoint, ticketId) =>
  new Promise((resolve) => {
    waiting.set(++asked, resolve);
    process.send({ id: asked, checkpoint, ticketId });
  });
process.on('message', ({ id, ...news }) => {
  waiting.get(id)(news);
  waiting.delete(id);
});
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));

const { startWorker } = await import(pathToFileURL(join(code, 'dist/worker.js')).href);
// Only now: under the TypeScript loader the engine takes twice as long to load, after every kill.
register();
const { chaosAgent } = await import('./agent.ts');
const worker = await startWorker({ config: { agents: { refunds: chaosAgent(addresses, pass) } } });
process.send('ready');
await worker.stopped;
