// A Countersign worker and nothing else, so that its memory is its own and it can be killed.
import { startWorker } from 'countersign/worker';
import { config } from './agent.js';
import { answer } from './child.js';
import { happenings } from './world.js';

for (const happened of ['model', 'refunded']) happenings.on(happened, (id) => process.send({ happened, id }));

answer({
  async start(settings) {
    // As `countersign worker` does.
    await startWorker({ ...settings, config });
  },
  memory: () => ({
    nowMb: Math.round(process.memoryUsage.rss() / 1e6),
    peakMb: Math.round((process.resourceUsage().maxRSS * 1024) / 1e6),
  }),
});
