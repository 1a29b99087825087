// Lists the public API in api.txt, so that a break shows in review. With --check, fails if that is stale.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createProgram } from '../dist/apps/cli/program.js';
import { allRoutes } from '../dist/apps/server/routes/index.js';

const LISTING = 'api.txt';
const DECLARATION = /^(?:export )?(?:declare )?(?:abstract )?(?:const|function|class|interface|type) (\w+)/;
const FROM = /^(import|export) (?:type )?(\*|\{[^}]*\}) from '(\.[^']+)'/;

const modules = new Map();

/** A declaration file's top-level statements: each starts at the left margin. */
function moduleAt(file) {
  if (modules.has(file)) return modules.get(file);
  const module = { declarations: new Map(), links: new Map(), exported: new Set(), stars: [] };
  modules.set(file, module);
  const text = readFileSync(file, 'utf8').replaceAll(/^ *\/\*\*[^]*?\*\/\n|^ *private .*\n/gm, '');
  for (const statement of text.split(/\n(?=[a-z])/)) {
    const [, keyword, names, path] = statement.match(FROM) ?? [];
    const target = path && join(dirname(file), path.replace(/\.[jt]s$/, '.d.ts'));
    const declared = statement.match(DECLARATION)?.[1];
    if (names === '*') module.stars.push(target);
    else if (names || statement.startsWith('export type {') || statement.startsWith('export {')) {
      for (const [, name, alias = name] of statement
        .split('}')[0]
        .split('{')[1]
        .matchAll(/(?:type )?(\w+)(?: as (\w+))?/g)) {
        if (target) module.links.set(alias, { file: target, name });
        if (keyword !== 'import') module.exported.add(alias);
      }
    } else if (declared) {
      const earlier = module.declarations.get(declared);
      module.declarations.set(
        declared,
        [earlier, statement.trim().replace(/^(export )?(declare )?/, '')].filter(Boolean).join('\n'),
      );
      if (statement.startsWith('export')) module.exported.add(declared);
    }
  }
  return module;
}

const exportsOf = (file) => [...moduleAt(file).exported, ...moduleAt(file).stars.flatMap(exportsOf)];

/** Adds a name's declaration to `found`, and that of every type that it mentions. */
function collect(file, name, found) {
  const { declarations, links, stars } = moduleAt(file);
  const link = links.get(name) ?? { file: stars.find((star) => exportsOf(star).includes(name)), name };
  const text = declarations.get(name);
  if (!text) return link.file && collect(link.file, link.name, found);
  if (found.has(text)) return undefined;
  found.add(text);
  for (const [, mentioned] of text.matchAll(/\b([A-Z]\w*|(?<=typeof )\w+)/g)) collect(file, mentioned, found);
  return undefined;
}

function commandLines(command, path = command.name()) {
  const parameters = command.registeredArguments.map((each) =>
    each.required ? `<${each.name()}>` : `[${each.name()}]`,
  );
  const own = [[path, ...parameters].join(' '), ...command.options.map(({ flags }) => `  ${flags}`)];
  return [...own, ...command.commands.flatMap((inner) => commandLines(inner, `${path} ${inner.name()}`))];
}

const declarations = new Set();
const entries = Object.entries(JSON.parse(readFileSync('package.json', 'utf8')).exports)
  .filter(([, { types }]) => types)
  .map(([entry, { types }]) => {
    const names = exportsOf(join(types)).sort((a, b) => a.localeCompare(b, 'en'));
    for (const name of names) collect(join(types), name, declarations);
    return `# ${join('countersign', entry)}\n${names.join('\n')}`;
  });

const listing = `${[
  ...entries,
  `# Declarations\n${[...declarations].sort((a, b) => (a < b ? -1 : 1)).join('\n')}`,
  `# Commands\n${commandLines(createProgram()).join('\n')}`,
  `# Routes\n${allRoutes({ playground: true })
    .map(({ method, path }) => `${method.toUpperCase()} ${path}`)
    .join('\n')}`,
].join('\n\n')}\n`;

if (!process.argv.includes('--check')) writeFileSync(LISTING, listing);
else if (!existsSync(LISTING) || readFileSync(LISTING, 'utf8') !== listing) {
  console.error(`The public API has changed. Run "npm run api", and review the difference in ${LISTING}.`);
  process.exitCode = 1;
}
