import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { CountersignError } from '../../common/errors.ts';

export interface Service {
  /** Resolves when the program has ended, for whatever reason, with the end of its output. */
  exited: Promise<string>;
  /** Sends the signal (default: SIGINT) and waits for the end. */
  stop(signal?: NodeJS.Signals): Promise<void>;
}

export interface ServiceOptions extends Pick<SpawnOptions, 'uid' | 'gid' | 'cwd'> {
  name: string;
  command: readonly [program: string, ...args: string[]];
  isReady: () => Promise<boolean>;
}

const READY_WITHIN_MS = 120_000;
const OUTPUT_TAIL_CHARS = 2000;

// Our end of stdin closes however this process dies, even by SIGKILL, and the program is then told to stop.
const STOP_WITH_PARENT = 'exec 3<&0; (read _ <&3; kill -INT 0) >/dev/null 2>&1 & exec "$@" </dev/null 3<&-';

/**
 * Starts a server that never outlives this process. It gets a process group of its own, so that
 * Ctrl-C reaches only us and its clients can finish first.
 */
export async function startService({ name, command, isReady, ...options }: ServiceOptions): Promise<Service> {
  const child =
    process.platform === 'win32'
      ? spawn(command[0], command.slice(1), options)
      : spawn('/bin/sh', ['-c', STOP_WITH_PARENT, 'sh', ...command], { ...options, detached: true });

  let output = '';
  let running = true;
  const keep = (text: string) => (output = (output + text).slice(-OUTPUT_TAIL_CHARS));
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', keep);
  child.on('error', (error) => keep(error.message));
  const exited = new Promise<string>((resolve) =>
    child.on('close', () => {
      running = false;
      resolve(output.trim());
    }),
  );
  const stop = async (signal: NodeJS.Signals = 'SIGINT') => {
    child.kill(signal);
    await exited;
  };

  const deadline = Date.now() + READY_WITHIN_MS;
  while (running && Date.now() < deadline) {
    if (await isReady()) return { exited, stop };
    await sleep(50);
  }
  await stop('SIGKILL');
  throw new CountersignError('unavailable', `${name} did not start:\n${await exited}`);
}

/** A free port on loopback: `preferred` if nobody has it. */
export async function freePort(preferred = 0): Promise<number> {
  const server = createServer().listen(preferred, '127.0.0.1');
  try {
    await once(server, 'listening');
  } catch (error) {
    if (preferred === 0) throw error;
    return freePort();
  }
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
