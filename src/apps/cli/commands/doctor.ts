import type { Command } from 'commander';
import type { DoctorOptions, Finding } from '../doctor/examine.ts';
import { EXIT } from '../exit.ts';
import { configOption, jsonOption } from '../options.ts';
import { show, table } from '../output.ts';

export function addDoctor(program: Command): void {
  program
    .command('doctor')
    .description('check config, keys, store, Temporal, login, connectors and model, and say how to fix each')
    .addOption(configOption())
    .option('--skip-model', 'send no test request to a model')
    .addOption(jsonOption())
    .action(async (flags: DoctorOptions & { json?: boolean }) => {
      const findings = await (await import('../doctor/examine.ts')).examine(flags);
      const ok = findings.every(({ status }) => status !== 'failed');
      show(flags, { ok, findings }, () => table(findings.flatMap(rows)));
      if (!ok) process.exitCode = EXIT.failed;
    });
}

function rows({ status, check, detail, fix }: Finding): string[][] {
  const lines = [...detail.split('\n'), ...(fix ? [`Fix: ${fix}`] : [])];
  return lines.map((line, at) => (at === 0 ? [status, check, line] : ['', '', line]));
}
