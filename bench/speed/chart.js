// Draws the JSON of `npm run bench` as an SVG, on stdout.
import { readFileSync } from 'node:fs';
import { VARIANTS } from './variants.js';

const WIDTH = 760;
const LEFT = 170;
const BAR_SPACE = WIDTH - LEFT - 90;
const ROW = 28;
const STYLE = `
  text { font: 13px system-ui, sans-serif; fill: #1f2328 }
  .title, text.ours { font-weight: 600 }
  .note { font-size: 12px; fill: #59636e }
  .page { fill: #fff } .bar { fill: #afb8c1 } .bar.ours { fill: #0b6bcb } line { stroke: #1f2328 }
  @media (prefers-color-scheme: dark) {
    text { fill: #e6edf3 } .note { fill: #9198a1 }
    .page { fill: #0d1117 } .bar { fill: #545d68 } .bar.ours { fill: #4493f8 } line { stroke: #e6edf3 }
  }`;

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const label = (x, y, text, attributes = '') =>
  `<text x="${x}" y="${y}" ${attributes}>${escaped(text)}</text>`;

/** Bars from zero, the best first. `ranges` adds a whisker from the worst round to the best. */
function panel(top, { title, values, ranges = {}, format, order }) {
  const rows = Object.entries(values).toSorted(([, a], [, b]) => order * (a - b));
  const largest = Math.max(...Object.values(values), ...Object.values(ranges).flat());
  const xOf = (value) => LEFT + Math.max(Math.round((value / largest) * BAR_SPACE), 1);
  const shapes = rows.flatMap(([name, value], index) => {
    const y = top + 14 + index * ROW;
    const kind = name === 'countersign' ? 'ours' : 'peer';
    const range = ranges[name] ?? [value];
    const [low, high] = [xOf(Math.min(...range)), xOf(Math.max(...range))];
    return [
      label(LEFT - 10, y + 14, VARIANTS[name]?.label ?? name, `text-anchor="end" class="${kind}"`),
      `<rect x="${LEFT}" y="${y}" width="${xOf(value) - LEFT}" height="19" rx="2" class="bar ${kind}"/>`,
      ...(high > low ? [`<line x1="${low}" x2="${high}" y1="${y + 9.5}" y2="${y + 9.5}"/>`] : []),
      label(high + 8, y + 14, format(value), `class="${kind}"`),
    ];
  });
  return {
    shapes: [label(20, top, title, 'class="title"'), ...shapes],
    bottom: top + 44 + rows.length * ROW,
  };
}

function chartOf(figures) {
  const { historyBytesAt50Steps, method, machine } = figures;
  const speed = (top, ticket, name) =>
    panel(top, {
      title: `${ticket} (tickets per second, more is better)`,
      values: figures[name],
      ranges: figures[`${name}ByRound`],
      format: (value) => value.toFixed(1),
      order: -1,
    });
  const panels = [speed(30, 'The typical ticket, of 13 model calls', 'typicalTicketsPerSecond')];
  panels.push(speed(panels[0].bottom, 'The reference ticket, of 4 model calls', 'ticketsPerSecond'));
  if (historyBytesAt50Steps) {
    const title = 'Temporal history of a ticket of 50 steps (less is better)';
    const format = (bytes) => `${Math.round(bytes / 1000).toLocaleString('en-US')} KB`;
    panels.push(panel(panels[1].bottom, { title, values: historyBytesAt50Steps, format, order: 1 }));
  }
  const { bottom } = panels.at(-1);
  const note =
    `Scripted model. Median and range of ${method.rounds} rounds, ` +
    `${method.concurrency} tickets at a time, on ${machine.cores} cores shared with the servers.`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${bottom + 10}" role="img">`,
    '<title>Countersign and its peers</title>',
    `<style>${STYLE}\n</style>`,
    '<rect width="100%" height="100%" class="page"/>',
    ...panels.flatMap(({ shapes }) => shapes),
    label(20, bottom - 8, note, 'class="note"'),
    '</svg>',
  ].join('\n');
}

const [file] = process.argv.slice(2);
if (!file) {
  console.error('Usage: npm run -s bench:chart -- FIGURES.json > CHART.svg');
  process.exit(2);
}
console.log(chartOf(JSON.parse(readFileSync(file, 'utf8'))));
