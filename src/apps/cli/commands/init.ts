import { constants, copyFileSync, existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { CountersignError } from '../../../common/errors.ts';
import { jsonOption } from '../options.ts';
import { show } from '../output.ts';

const STARTER = fileURLToPath(new URL('../../../../templates/starter', import.meta.url));
/** Written only where the project has none of its own. */
const OPTIONAL = new Set(['tsconfig.json']);

const NEXT_STEPS = `Next:
  npm install zod               # unless your project has it
  npx countersign eval          # play the scenarios
  npx countersign dev --port    # run the agent, with the console

Then, in a second terminal:
  npx countersign tickets start acme/T-1 'Please refund $120 on INV-1' \\
    --agent support --customer ada --scopes billing:read,billing:refund --wait`;

export function addInit(program: Command): void {
  program
    .command('init')
    .description('write a small agent, its sandbox, scenarios and a CI job for the gate')
    .argument('[folder]', 'where to write them', '.')
    .addOption(jsonOption())
    .action((folder: string, flags: { json?: boolean }) =>
      show(flags, { written: writeStarter(folder) }, ({ written }) =>
        [...written.map((file) => `wrote ${file}`), '', NEXT_STEPS].join('\n'),
      ),
    );
}

function writeStarter(folder: string): string[] {
  const exists = (file: string) => existsSync(join(folder, file));
  const files = readdirSync(STARTER, { recursive: true, encoding: 'utf8' })
    .filter((file) => statSync(join(STARTER, file)).isFile() && !(OPTIONAL.has(file) && exists(file)))
    .sort();
  const isPlainFile = (path: string) => exists(path) && !statSync(join(folder, path)).isDirectory();
  const inTheWay = [...files.filter(exists), ...new Set(files.map(dirname).filter(isPlainFile))];
  if (inTheWay.length > 0)
    throw new CountersignError('conflict', `Nothing was written, since these exist: ${inTheWay.join(', ')}`);

  for (const file of files) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    copyFileSync(join(STARTER, file), join(folder, file), constants.COPYFILE_EXCL);
  }
  return files.map((file) => join(folder, file));
}
