import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from '@jest/globals';
import { TICKET_STATUSES } from '../../src/common/vocabulary.ts';
import { scratch } from '../support/scratch.ts';

const [SHOWN, PRINTED] = ['a', 'b'].map((digit) => digit.repeat(24));
const block = (marks, code) => `\`\`\`${marks}\n${code}\n\`\`\`\n`;

function follow(...blocks) {
  const cwd = scratch({ 'page.md': blocks.join('\n') });
  const script = resolve('scripts/check-walkthrough.js');
  return spawnSync(process.execPath, [script, 'page.md'], { cwd, encoding: 'utf8' });
}

test("a walk-through saves and changes the page's files, and types the ids that it was shown", () => {
  const { status, stderr } = follow(
    block('yaml save=a.yaml', 'one\nthree'),
    block('diff save=a.yaml', ' one\n+two'),
    block('sh', `echo skipped; echo request ${PRINTED} at noon`),
    block('text', `…\nrequest ${SHOWN} at …`),
    block('sh exit=3', `cat a.yaml; echo ${SHOWN} | cut -c 1; (exit 3)`),
    block('text', 'one\ntwo\nthree\nb'),
  );
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});

test.each([
  ['a line that the page leaves out', [block('sh', 'echo a; echo b'), block('text', 'a')], 'The page shows'],
  ['a command that fails in mid-block', [block('sh', 'false\ntrue')], 'status 1, not 0'],
  ['a server that ends', [block('sh serves', 'echo no'), block('text', 'ready')], 'The page shows'],
  ['a file that differs', [block('ts shows=page.md', 'other')], 'does not show page.md'],
])('a walk-through fails on %s', (_, blocks, complaint) => {
  expect(follow(...blocks)).toMatchObject({ status: 1, stderr: expect.stringContaining(complaint) });
});

test.each([
  ['docs/states.svg', /(?<=class="status"[^>]*>)\w+/g],
  ['docs/states.md', /(?<=^\| `)(?!status)\w+/gm],
])('%s has every status, and no other', (file, status) => {
  expect(readFileSync(file, 'utf8').match(status).toSorted()).toEqual(TICKET_STATUSES.toSorted());
});
