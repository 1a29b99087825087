import { expect, test } from '@jest/globals';
import { exactly } from '../../src/apps/cli/render/parts.ts';
import { splitHidden } from '../../src/apps/console/ui/hidden-characters.ts';
import { literal } from '../../src/integrations/connectors/slack/card.ts';

/** As the console, the command and Slack show an argument. */
const shown = (text) => [
  splitHidden(text, 'exact')
    .map((piece) => piece.text ?? piece.code)
    .join(''),
  exactly(text).slice(1, -1),
  literal(text),
];

test.each([
  ['ada@p\u0430ypal.example', '430'],
  ['\u0410-1001\u0412X', '412'],
  ['g\u03BFod.example', '3bf'],
  ['\u0430\u0440\u0440\u04CF\u0435.com', '435'],
])('a letter that passes for a Latin one in %s is spelled out', (text, code) => {
  for (const each of shown(text)) expect(each.toLowerCase()).toContain(code);
});

test.each(['Москва, ул. Арбат 5', 'IT-отдел', 'Αθήνα', '50 μg', 'Crème brûlée'])(
  '%s is left alone',
  (text) => {
    expect(shown(text)).toEqual([text, text, text]);
  },
);
