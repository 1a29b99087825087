// Fails when folders of src/ import each other, at any depth, directly or by way of others. Types count too.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';

const root = process.argv[2] ?? 'src';
const SPECIFIER = /(?:from|import)\s*\(?\s*'(\.[^']+)'/g;

/** From each folder to the sibling folders that it imports, with one import as the example. */
const edges = new Map();

for (const file of readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((name) =>
  /\.[cm]?tsx?$/.test(name),
)) {
  for (const [, specifier] of readFileSync(join(root, file), 'utf8').matchAll(SPECIFIER)) {
    const target = relative(root, join(root, dirname(file), specifier));
    const [from, to] = [file.split(sep), target.split(sep)];
    const depth = from.findIndex((part, at) => part !== to[at]);
    // Files that stand side by side are no folders. At the top they are entry points, and count.
    if (depth < 0 || (depth > 0 && (depth === from.length - 1 || depth === to.length - 1))) continue;
    const [importer, imported] = [from, to].map((parts) => parts.slice(0, depth + 1).join('/'));
    edges.set(importer, (edges.get(importer) ?? new Map()).set(imported, `${file} imports ${target}`));
  }
}

/** The shortest chain of imports that leads from a folder back to it. */
function cycleThrough(start) {
  const chains = new Map([[start, []]]);
  for (const [folder, chain] of chains) {
    for (const [next, example] of edges.get(folder) ?? []) {
      if (next === start) return [...chain, example];
      if (!chains.has(next)) chains.set(next, [...chain, example]);
    }
  }
  return undefined;
}

const cycles = new Set([...edges.keys()].map((folder) => cycleThrough(folder)?.sort().join('\n  ')));
cycles.delete(undefined);
for (const cycle of cycles) console.error(`Folders import each other:\n  ${cycle}`);
if (cycles.size === 0) console.log(`No two folders of ${root} import each other.`);
process.exitCode = cycles.size > 0 ? 1 : 0;
