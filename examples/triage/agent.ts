import { type Agent, agent } from 'countersign';
import { z } from 'zod';
import { getrunhistory, readspec, searchlogs } from './tools.ts';

const boundsSchema = z.strictObject({
  steps: z.int().min(1).max(12).default(8),
  deadlineMs: z.number().positive().max(30_000).default(30_000),
});

const tools = { searchlogs, readspec, getrunhistory };

/** A strict agent that gathers evidence on a failed regression run, and hands it to an engineer. */
export function triageAgent(bounds: z.input<typeof boundsSchema> = {}): Agent {
  const { steps, deadlineMs } = boundsSchema.parse(bounds);
  return agent({
    version: '1',
    instructions: `Regression run R42 failed. Collect its log lines, the section of the specification
that they name, and the test's recent runs. Make no call twice, then stop. Do not name a cause.`,
    tools,
    strict: true,
    stopOnRepeat: true,
    // More calls than the most steps could propose, so that it is the steps that run out.
    budget: {
      steps,
      calls: 1000,
      retries: 0,
      deadline: deadlineMs,
      resultBytes: 4096,
      evidenceBytes: 12_000,
    },
    // Whatever the model says at the end, a person gets the evidence and nothing else.
    finish: () => ({ outcome: 'handoff_requested' }),
    unknowns: ['root cause', 'waveform behaviour', 'configuration equivalence'],
    sandbox: () => ({ tools }),
  });
}
