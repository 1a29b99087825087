import { execFile, execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import {
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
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

/** Runs statements one by one, and gives the last one's rows. */
export async function administer(url: string, ...statements: string[]) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    let rows: unknown[] = [];
    for (const statement of statements) ({ rows } = await client.query(statement));
    return rows;
  } finally {
    await client.end();
  }
}

/** An empty database on the server of `url`, reached the same way. */
export async function createDatabase(url: string) {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await administer(url, `CREATE DATABASE ${name}`);
  return {
    name,
    databaseUrl: Object.assign(new URL(url), { pathname: name }).href,
    remove: () => administer(url, `DROP DATABASE ${name} WITH (FORCE)`),
  };
}

export const findPgBouncer = () => onPath('pgbouncer') ?? ['/usr/sbin/pgbouncer'].find(existsSync);

/** PgBouncer in transaction mode, before the server of `url`. Its clients share `sessions` for each database. */
export async function startPgBouncer(url: string, { sessions = 2 } = {}) {
  const program = findPgBouncer();
  if (!program) throw new Error('PgBouncer is not installed: put pgbouncer on PATH');
  const folder = mkdtempSync(join(tmpdir(), 'countersign-pgbouncer-'));
  const user = unprivilegedUser();
  if (user) chownSync(folder, user.uid, user.gid);
  const [server, port] = [new URL(url), await freePort()];
  const password = server.password && `password=${decodeURIComponent(server.password)}`;
  const lines = [
    '[databases]',
    `* = host=${server.hostname} port=${server.port || 5432} user=${server.username} ${password}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = any',
    'pool_mode = transaction',
    `default_pool_size = ${sessions}`,
    'max_client_conn = 300',
    'server_login_retry = 1',
  ];
  writeFileSync(join(folder, 'pgbouncer.ini'), `${lines.join('\n')}\n`);
  const through = (direct: string) => Object.assign(new URL(direct), { host: `127.0.0.1:${port}` }).href;
  const service = await startService({
    ...user,
    cwd: folder,
    name: 'PgBouncer',
    command: [program, 'pgbouncer.ini'],
    isReady: () => administer(through(url), 'SELECT 1').then(Boolean, () => false),
  });
  return {
    /** The URL of the same database, by way of the pooler. */
    through,
    async stop() {
      await service.stop('SIGKILL');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

interface PostgresOptions {
  /** Keeps fsync on, as a benchmark should. */
  durable?: boolean;
  /** PEM text. With it, the server refuses every connection that has no TLS. */
  tls?: { cert: string; key: string };
}

/** A new Postgres cluster on a free port. */
export async function startPostgres({ durable = false, tls }: PostgresOptions = {}) {
  const bin = findPostgres();
  if (!bin) throw new Error('No Postgres server is installed: put its initdb on PATH');
  const folder = mkdtempSync(join(tmpdir(), 'countersign-pg-'));
  const user = unprivilegedUser();
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder };
  const cluster = ['-D', folder, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'];
  await run(join(bin, 'initdb'), cluster, options);
  if (tls) {
    const files = {
      'server.crt': tls.cert,
      'server.key': tls.key,
      'pg_hba.conf': 'hostssl all all all trust',
    };
    for (const [name, text] of Object.entries(files)) {
      writeFileSync(join(folder, name), text, { mode: 0o600 });
      if (user) chownSync(join(folder, name), user.uid, user.gid);
    }
  }

  const port = await freePort();
  const settings = [
    `--port=${port}`,
    '--listen_addresses=127.0.0.1',
    '--unix_socket_directories=',
    '--max_connections=300',
    `--fsync=${durable}`,
    `--ssl=${tls !== undefined}`,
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
