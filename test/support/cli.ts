import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const MAIN = fileURLToPath(new URL('../../dist/apps/cli/main.js', import.meta.url));

interface CliOptions {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  input?: string;
}

// A developer's own settings must not point a test at their cluster, database or model.
export const cleanEnv = () =>
  Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(COUNTERSIGN_|TEMPORAL_(?!CLI)|DATABASE_URL)/.test(name),
    ),
  );

export const startCli = (args: readonly string[], options?: CliOptions) =>
  startProcess([process.execPath, MAIN, ...args], options);

/** Starts a program as a process group of its own, as a shell does. */
export function startProcess(
  [program = '', ...args]: readonly string[],
  { cwd, env, input }: CliOptions = {},
) {
  const child = spawn(program, args, {
    cwd,
    env: { ...cleanEnv(), ...env },
    detached: true,
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  child.stdin.end(input);
  const done = new Promise<typeof output & { code: number | null }>((resolve) =>
    child.on('close', (code) => resolve({ ...output, code })),
  );

  return {
    done,
    /** Signals the program alone, as a supervisor does. */
    kill: (signal: NodeJS.Signals) => child.kill(signal),
    /** Waits for the pattern in either stream. Fails if the command ends first. */
    printed: (pattern: RegExp) =>
      new Promise<RegExpExecArray>((resolve, reject) => {
        const check = () => {
          const match = pattern.exec(output.stdout + output.stderr);
          if (match) resolve(match);
        };
        child.stdout.on('data', check);
        child.stderr.on('data', check);
        check();
        void done.then(() =>
          reject(new Error(`Ended without ${pattern}:\n${output.stdout}${output.stderr}`)),
        );
      }),
    /** Signals the whole group, as Ctrl-C does, and waits for the end. */
    stop(signal: NodeJS.Signals = 'SIGINT') {
      if (child.pid && child.exitCode === null && child.signalCode === null) process.kill(-child.pid, signal);
      return done;
    },
  };
}

export const runCli = (args: readonly string[], options?: CliOptions) => startCli(args, options).done;
