import { parseArgs } from 'node:util';
import { messageOf } from '../../src/common/errors.ts';

export interface Rate {
  name: string;
  count: number;
  of: number;
  /** Shares from 0 to 1. A rate with neither is only reported. */
  atLeast?: number;
  atMost?: number;
}

export interface Measurement {
  rates: Rate[];
  /** What `--json` prints. */
  json: object;
  /** What `--verbose` adds: the cases behind the figures. */
  cases: string[];
}

/** A rate of nothing meets no target, so that missing data cannot pass. */
export function meetsTarget({ count, of, atLeast, atMost }: Rate): boolean {
  if (atLeast === undefined && atMost === undefined) return true;
  return count / of >= (atLeast ?? 0) && count / of <= (atMost ?? 1);
}

function describe(rate: Rate): string {
  const { name, count, of, atLeast, atMost } = rate;
  const target = atLeast
    ? `at least ${Math.round(atLeast * 100)}%`
    : atMost
      ? `at most ${Math.round(atMost * 100)}%`
      : '';
  const share = `${of > 0 ? ((100 * count) / of).toFixed(1) : '-'}%`;
  const verdict = target && `${target}: ${meetsTarget(rate) ? 'met' : 'MISSED'}`;
  return `${name.padEnd(62)} ${`${count}/${of}`.padStart(9)} ${share.padStart(7)}  ${verdict}`.trimEnd();
}

/** Measures the data in the folder given. Exits 1 when a target is missed, and 2 when it cannot measure. */
export async function runBenchmark(script: string, measure: (folder: string) => Promise<Measurement>) {
  try {
    const options = { json: { type: 'boolean' }, verbose: { type: 'boolean' } } as const;
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    const [folder, extra] = positionals;
    if (!folder || extra) throw new Error(`Usage: npm run -s ${script} -- FOLDER [--json] [--verbose]`);

    const { rates, json, cases } = await measure(folder);
    const missed = rates.filter((rate) => !meetsTarget(rate));
    if (values.verbose) console.error(cases.join('\n'));
    if (values.json) for (const rate of missed) console.error(describe(rate));
    console.log(values.json ? JSON.stringify(json) : rates.map(describe).join('\n'));
    process.exitCode = missed.length > 0 ? 1 : 0;
  } catch (error) {
    console.error(messageOf(error));
    process.exitCode = 2;
  }
}
