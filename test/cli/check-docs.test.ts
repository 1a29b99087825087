import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { CHECKOUT, scratch } from '../support/scratch.ts';

const PAGE = `# A \`good\` heading

[fine](#a-good-heading) [no heading](#other) [no file](gone.md) \`[code](ignored.md)\`

\`\`\`ts
export const fine: number = 1;
export const wrong: number = 'one';
\`\`\`
`;

test('the check of the docs names each broken snippet and link by its line', () => {
  const cwd = scratch({ 'page.md': PAGE });
  const script = join(CHECKOUT, 'scripts/check-docs.js');
  const { status, stderr } = spawnSync(process.execPath, [script], { cwd, encoding: 'utf8' });
  expect(stderr.trim().split('\n')).toEqual([
    expect.stringMatching(/^page.md:7: error TS2322/),
    'page.md:3: there is no heading #other',
    'page.md:3: there is no file gone.md',
  ]);
  expect(status).toBe(1);
});
