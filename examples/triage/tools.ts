import { allow, deny, lookup, truncated } from 'countersign';
import { z } from 'zod';
import { history, log, SNAPSHOT, spec } from './lab.ts';

const text = z.string().min(1).max(120);
const limit = z.int().min(1).max(10);
const lines = z.object({ rows: z.array(z.object({ line: z.int(), text: z.string() })) });
const runs = z.object({
  rows: z.array(z.object({ run: z.string(), seed: z.int(), result: z.string(), rtl: z.string() })),
});

const from = ({ source }: { source: string }) => ({ source, snapshot: SNAPSHOT, synthetic: true });
const some = <Row>(rows: Row[], all: Row[]) => (rows.length < all.length ? truncated({ rows }) : { rows });

/** Paths are compared as written and never resolved, so no spelling leads anywhere else. */
function refusePath(path: string, source: string) {
  if (path === 'lab/protected' || path.startsWith('lab/protected/')) return deny('protected_data');
  return path === source ? undefined : deny('path_not_allowed');
}

export const searchlogs = lookup({
  description: `The first lines of ${log.source} that contain the query, as plain text`,
  scope: 'lab:read',
  input: z.object({ path: text, query: z.string().min(1).max(80), limit }),
  output: lines,
  evidence: from(log),
  policy: ({ path }) => refusePath(path, log.source) ?? allow(),
  run({ query, limit }) {
    const found = log.rows.filter((row) => row.text.includes(query));
    return some(found.slice(0, limit), found);
  },
});

export const readspec = lookup({
  description: `The section ${spec.section} of ${spec.source}`,
  scope: 'lab:read',
  input: z.object({ path: text, section: text }),
  output: lines,
  evidence: from(spec),
  policy: ({ path, section }) =>
    refusePath(path, spec.source) ?? (section === spec.section ? allow() : deny('section_not_found')),
  run: () => ({ rows: spec.rows }),
});

export const getrunhistory = lookup({
  description: `The latest runs of the test ${history.test}`,
  scope: 'lab:read',
  input: z.object({ test: text, limit }),
  output: runs,
  evidence: from(history),
  policy: ({ test }) => (test === history.test ? allow() : deny('test_not_allowed')),
  run: ({ limit }) => some(history.rows.slice(-limit), history.rows),
});
