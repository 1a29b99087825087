import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { startProcess } from '../support/cli.ts';
import { CHECKOUT, scratch } from '../support/scratch.ts';

const read = (name: string) => readFileSync(join(CHECKOUT, name), 'utf8');
const instructions = (name: string) =>
  [...read('Dockerfile').matchAll(new RegExp(`^${name} (.+)`, 'gm'))].map(([, rest = '']) => rest);
const execForm = (name: string): string[] => JSON.parse(/\[.*\]/.exec(instructions(name)[0]!)![0]);

export const { services } = parse(read('docker-compose.yml'), { merge: true });

/** What the Dockerfile copies into the image, in a folder, and the commands that it and compose give. */
export function imageFolder() {
  const cwd = scratch();
  for (const copy of instructions('COPY --from=build')) {
    const [from = '', to = ''] = copy.replace('/app', '.').split(' ');
    if (to === 'node_modules') symlinkSync(join(CHECKOUT, from), join(cwd, to));
    else cpSync(join(CHECKOUT, from), join(cwd, to), { recursive: true });
  }
  const imageEnv = Object.fromEntries(instructions('ENV').map((line) => line.split('=')));

  /** `here` replaces what names another container, and `port` replaces 8080. */
  function container(name: string, dotEnv: object, here: object, port: number) {
    const localise = (text: string) =>
      text
        .replace(/\$\{(\w+):([?-])(.*)\}/, (_, variable, __, fallback) => dotEnv[variable] ?? fallback)
        .replaceAll(/(?<=^|127\.0\.0\.1:)8080/g, String(port))
        .replace('0.0.0.0', '127.0.0.1');
    const given = Object.entries<string>(services[name].environment).map(([key, value]) => [
      key,
      localise(value),
    ]);
    const env = { ...imageEnv, ...Object.fromEntries(given), COUNTERSIGN_HOME: scratch(), ...here };
    const start = (command: string[]) => startProcess(command, { cwd, env });
    return {
      main: start([...execForm('ENTRYPOINT'), ...services[name].command].map(localise)),
      exec: (...args: string[]) => start([...execForm('ENTRYPOINT'), ...args]).done,
      isHealthy: async () => (await start(execForm('HEALTHCHECK').map(localise)).done).code === 0,
    };
  }

  return {
    container,
    run: (...args: string[]) => startProcess([...execForm('ENTRYPOINT'), ...args], { cwd }).done,
  };
}
