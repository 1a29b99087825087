// Reads the steps of a walk-through from its page.
import { readFileSync } from 'node:fs';

const FENCE = /^```(\w*)(.*)\n([\s\S]*?)^```$/gm;
const ID = /\b[0-9a-f]{24}\b/g;

/** `name` is a page, or `page#Heading` for the section whose heading begins so. */
export function stepsOf(name) {
  const [page, heading] = name.split('#');
  const text = readFileSync(page, 'utf8');
  const section = heading ? text.split(/^(?=## )/m).find((each) => each.startsWith(`## ${heading}`)) : text;
  const steps = [];
  for (const { 1: language, 2: marks, 3: code, index } of section?.matchAll(FENCE) ?? []) {
    const place = `${page}:${text.slice(0, text.indexOf(section) + index).split('\n').length}`;
    const marked = [...marks.matchAll(/(\w+)(?:=(\S+))?/g)].map(([, mark, value = true]) => [mark, value]);
    const step = { place, language, code, printed: '', ...Object.fromEntries(marked) };
    if (language === 'text') steps.findLast((each) => each.language === 'sh').printed += code;
    else if (language === 'sh' || step.save || step.shows) steps.push(step);
    else throw new Error(`${place}: nothing checks this block`);
  }
  if (steps.length === 0) throw new Error(`${name} has no steps`);
  return steps.map((step) => ({ ...step, shown: step.printed || commented(step.code) }));
}

/** Lines marked `#>` must be printed, with anything around them. */
const commented = (code) =>
  ['…', ...(code.match(/(?<=^#> ).*/gm) ?? []).map((line) => `${line}\n…`)].join('\n');

/**
 * `…` stands for any part of a line, and alone on its line for any lines. An id stands for any id, unless it is
 * `known`. The matcher gives the pairs of shown and printed ids, or nothing if the output differs.
 */
export function matcher(shown, known) {
  const ids = [];
  const anyId = (id) => (known.includes(id) ? id : ids.push(id) && '([0-9a-f]{24})');
  const literal = (line) => line.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const lines = shown.trimEnd().split('\n');
  const pattern = lines.map((line) =>
    line === '…' ? '(?:.*\n)*?' : `${literal(line).replaceAll('…', '.*').replace(ID, anyId)} *\n`,
  );
  const whole = new RegExp(`^\n*${pattern.join('')}\n*$`);
  return (output) =>
    whole
      .exec(`${output}\n`)
      ?.slice(1)
      .map((id, at) => [ids[at], id]);
}

export function patched(file, diff) {
  const without = (mark) => diff.replace(new RegExp(`^\\${mark}.*\n`, 'gm'), '').replace(/^./gm, '');
  const parts = file.split(without('+'));
  if (parts.length !== 2) throw new Error(`The change fits ${parts.length - 1} places in the file:\n${file}`);
  return parts.join(without('-'));
}
