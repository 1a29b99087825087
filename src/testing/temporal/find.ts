import { execFile } from 'node:child_process';
import { accessSync, constants, existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { CountersignError, messageOf } from '../../common/errors.ts';

type Env = NodeJS.ProcessEnv;

export interface FindOptions {
  env?: Env;
  /** Told before each step that takes a while. */
  onProgress?: (message: string) => void;
  /** Puts a binary whose name starts with `temporal` into the folder. Default: the SDK's download. */
  download?: (folder: string) => Promise<void>;
}

const EXE = process.platform === 'win32' ? '.exe' : '';
const HOW_TO_INSTALL = `Install it in one of these ways, then try again:
  brew install temporal
  conda install -c conda-forge temporalio-cli
  https://docs.temporal.io/cli
Or set TEMPORAL_CLI to its path, or TEMPORAL_ADDRESS to a server that is already running.`;

/** The Temporal CLI of this machine. One that has none fetches it once, with micromamba if it has that. */
export async function findTemporal(options: FindOptions = {}): Promise<string> {
  const { env = process.env, onProgress, download = downloadWithSdk } = options;
  if (env.TEMPORAL_CLI && !isExecutable(env.TEMPORAL_CLI))
    throw new CountersignError('invalid_settings', `TEMPORAL_CLI: ${env.TEMPORAL_CLI} is not a program`);
  const cache = join(env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'countersign');
  const installed = env.TEMPORAL_CLI || (onPath('temporal', env) ?? cached(cache));
  if (installed) return installed;

  const micromamba = onPath('micromamba', env);
  const source = micromamba ? 'conda-forge' : "Temporal's download site";
  onProgress?.(`Fetching the Temporal CLI from ${source} (once) …`);
  mkdirSync(cache, { recursive: true });
  const fetching = micromamba ? installWithConda(micromamba, join(cache, 'conda'), env) : download(cache);
  const failure = await fetching.then(() => 'it left no binary', messageOf);
  const binary = cached(cache);
  if (binary) return binary;
  const cause = failure.trim().split('\n').at(-1);
  throw new CountersignError(
    'unavailable',
    `The Temporal CLI is not installed, and could not be fetched from ${source}: ${cause}\n${HOW_TO_INSTALL}`,
  );
}

export function onPath(program: string, env: Env = process.env): string | undefined {
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, program + EXE)).find(isExecutable);
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function cached(cache: string): string | undefined {
  const names = existsSync(cache) ? readdirSync(cache) : [];
  const downloads = names.filter((name) => name.startsWith('temporal') && !name.endsWith('.downloading'));
  return [join('conda', 'bin', `temporal${EXE}`), ...downloads]
    .map((path) => join(cache, path))
    .find(isExecutable);
}

async function installWithConda(tool: string, prefix: string, env: Env): Promise<void> {
  const channel = ['--override-channels', '-c', 'conda-forge'];
  await promisify(execFile)(tool, ['create', '-y', '-q', '-p', prefix, ...channel, 'temporalio-cli'], {
    env,
  });
}

// The SDK downloads only as a step of starting a server.
async function downloadWithSdk(downloadDir: string): Promise<void> {
  const { TestWorkflowEnvironment } = await import('@temporalio/testing');
  const environment = await TestWorkflowEnvironment.createLocal({
    server: { executable: { type: 'cached-download', downloadDir } },
  });
  await environment.teardown();
}
