// The config of a worker that runs in a process of its own, so that its memory is its own and it can be killed.
import { answer } from './child.js';
import { calls, happenings, provider } from './world.js';

export { config as default } from './agent.js';

for (const happened of ['model', 'refunded']) happenings.on(happened, (id) => process.send({ happened, id }));

answer({
  calls: () => calls,
  setProvider: (state) => Object.assign(provider, state),
  memory: () => ({
    nowMb: Math.round(process.memoryUsage.rss() / 1e6),
    peakMb: Math.round((process.resourceUsage().maxRSS * 1024) / 1e6),
  }),
});
process.send({ happened: 'loaded' });
