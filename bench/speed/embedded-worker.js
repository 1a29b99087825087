// A worker inside somebody's own program.
import { startWorker } from 'countersign/worker';
import config from './worker-config.js';

await startWorker({ config });
