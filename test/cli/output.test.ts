import { execFileSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { shellWord } from '../../src/apps/cli/hints.ts';
import { quoted, safe, table } from '../../src/apps/cli/output.ts';
import { exactly } from '../../src/apps/cli/render/parts.ts';
import { parseTicket, ticketName } from '../../src/apps/cli/ticket-name.ts';

const AWKWARD = [
  ...Array.from('\x1b\x9b\x07\r\n\t\u202e\u2066\u2028\u200b\u{e0041}%/2F5\'"$`\\ !*;aé😀'),
  '\ud800',
];
const awkward = fc.string({ unit: fc.constantFrom(...AWKWARD), minLength: 1 });
const holds = <Values>(property: fc.IProperty<Values>) => fc.assert(property, { seed: 1 });

test('no control character or direction override reaches the terminal', () => {
  expect(safe('a\x1b[2Jb\x9b\rc\u202ed\né😀')).toBe('a\\u001b[2Jb\\u009b\\u000dc\\u202ed\né😀');
});

test('JSON means the same after it was made safe', () => {
  holds(fc.property(awkward, (text) => expect(JSON.parse(safe(JSON.stringify(text)))).toBe(text)));
});

test('text can pose neither as a row of a table nor as a line outside its quote', () => {
  holds(
    fc.property(awkward, (text) => {
      expect(table([['A'], [text]]).split('\n')).toHaveLength(2);
      for (const line of safe(quoted(text)).split('\n')) expect(line).toMatch(/^ {2}│/);
    }),
  );
});

test("invisible characters in an action's arguments are spelled out", () => {
  expect(exactly({ to: 'a\u200b@b.c\u{e0041}' })).toBe('{"to":"a\\u200b@b.c\\udb40\\udc41"}');
});

test("any ticket's name reads back as that ticket", () => {
  holds(
    fc.property(awkward, awkward, (tenant, id) =>
      expect(parseTicket(ticketName({ tenant, id }))).toEqual({ tenant, id }),
    ),
  );
});

test('a word of a suggested command reaches the command as it is', () => {
  const words = fc.sample(awkward, { seed: 1, numRuns: 100 }).map((word) => word.toWellFormed());
  const echoed = execFileSync('/bin/sh', ['-c', `printf '%s\\0' ${words.map(shellWord).join(' ')}`]);
  expect(String(echoed).split('\0').slice(0, -1)).toEqual(words);
});
