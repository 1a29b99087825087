import { unicodeEscapes } from '../../common/text.ts';

// Control characters drive a terminal, and direction overrides reorder what an approver reads.
const UNSAFE = /(?![\n\t])[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Text that a terminal shows and never obeys. JSON stays valid and means the same. */
export function safe(text: string): string {
  return text.replace(UNSAFE, unicodeEscapes);
}

/** For a value inside a line, so that it cannot pose as further lines. */
export function oneLine(text: string): string {
  return text.replace(/\r?\n|\t/g, (space) => (space === '\t' ? ' ' : '\\n'));
}

/** Marks every line of someone's text as theirs. */
export function quoted(text: string): string {
  return text
    .split(/\r?\n/)
    .map((line) => `  │ ${line}`.trimEnd())
    .join('\n');
}

/** Results go to stdout. */
export function print(text = ''): void {
  process.stdout.write(`${safe(text)}\n`);
}

/** Progress, hints and errors go to stderr. */
export function note(text: string): void {
  process.stderr.write(`${safe(text)}\n`);
}

/** Prints `value` as JSON under `--json`, and otherwise as `render` words it. */
export function show<Value>(
  options: { json?: boolean },
  value: Value,
  render: (value: Value) => string,
): void {
  print(options.json ? JSON.stringify(value, null, 2) : render(value));
}

type Cell = string | number | undefined;

/** Aligned columns. Pass a heading as the first row. */
export function table(rows: readonly (readonly Cell[])[]): string {
  const cells = rows.map((row) => row.map((cell) => safe(oneLine(String(cell ?? '-')))));
  const widths: number[] = [];
  for (const row of cells) row.forEach((cell, at) => (widths[at] = Math.max(widths[at] ?? 0, cell.length)));
  const line = (row: string[]) => row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join('  ');
  return cells.map((row) => line(row).trimEnd()).join('\n');
}

/** A table's headings, each with what it shows of an item. */
export type Columns<Item> = Record<string, (item: Item) => Cell>;

export function itemTable<Item>(items: readonly Item[], columns: Columns<Item>): string {
  const cells = Object.values(columns);
  return table([Object.keys(columns), ...items.map((item) => cells.map((cell) => cell(item)))]);
}
