import { execFile, execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { onPath } from '../../src/testing/temporal/find.ts';
import { freePort, type Service, startService } from '../../src/testing/temporal/processes.ts';

const run = promisify(execFile);
const DEBIAN_HOME = '/usr/lib/postgresql';

/** The folder with `initdb` and `postgres`, if this machine has a server installed. */
export function findPostgres(): string | undefined {
  const initdb = onPath('initdb');
  if (initdb) return dirname(realpathSync(initdb));
  const versions = existsSync(DEBIAN_HOME) ? readdirSync(DEBIAN_HOME) : [];
  return versions
    .sort((a, b) => Number(b) - Number(a))
    .map((version) => join(DEBIAN_HOME, version, 'bin'))
    .find((bin) => existsSync(join(bin, 'initdb')));
}

// Postgres refuses to run as root.
function unprivilegedUser() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

/** A new Postgres cluster on a free port. `durable` keeps fsync on, as a benchmark should. */
export async function startPostgres({ durable = false } = {}) {
  const bin = findPostgres();
  if (!bin) throw new Error('No Postgres server is installed: put its initdb on PATH');
  const folder = mkdtempSync(join(tmpdir(), 'countersign-pg-'));
  const user = unprivilegedUser();
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder };
  const cluster = ['-D', folder, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'];
  await run(join(bin, 'initdb'), cluster, options);

  const port = await freePort();
  const settings = [
    `--port=${port}`,
    '--listen_addresses=127.0.0.1',
    '--unix_socket_directories=',
    '--max_connections=300',
    `--fsync=${durable}`,
  ];
  const launch = (): Promise<Service> =>
    startService({
      ...options,
      name: 'Postgres',
      command: [join(bin, 'postgres'), '-D', folder, ...settings],
      isReady: () =>
        run(join(bin, 'pg_isready'), ['-h', '127.0.0.1', '-p', String(port), '-U', 'postgres']).then(
          () => true,
          () => false,
        ),
    });

  let service = await launch();
  // SIGQUIT ends every backend at once with no checkpoint, so the next start runs crash recovery.
  const crash = () => service.stop('SIGQUIT');
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    /** Keeps the data, for `restart`. */
    crash,
    /** Crashes the server if it is up, then starts it on the same data and port. */
    async restart() {
      await crash();
      service = await launch();
    },
    /** Deletes the data too. */
    async stop() {
      await crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
