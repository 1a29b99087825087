import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { type Command, InvalidArgumentError } from 'commander';
import type { TicketSelection } from '../../../operations/audit/tickets.ts';
import type { Finding, Verification } from '../../../operations/audit/verify.ts';
import { isDuration, toMs } from '../../../common/duration.ts';
import { CountersignError, isCountersignError, messageOf, property } from '../../../common/errors.ts';
import { jsonOption } from '../options.ts';
import { oneLine, print, show } from '../output.ts';
import { withStore } from '../with-store.ts';

const STATUS = { sound: 0, violation: 1, incomplete: 3 } as const;
/** Of each kind, so that a flood of gaps cannot bury a violation. All are counted. */
const MOST_FINDINGS = 1000;

export function addAudit(program: Command): void {
  const audit = program.command('audit').description('export the audit trail, and verify one offline');
  withTicketFilter(audit.command('export'))
    .description('write the audit trail to stdout as JSON Lines: ids, digests and signatures, no content')
    .action(exportTrail);
  audit
    .command('verify')
    .description('check a log. Exits 0 if sound, 1 on a violation, 2 if it is no log, 3 if it is incomplete')
    .argument('<file>', 'the log, or - for stdin')
    .option('--keys <file>', 'check signatures too, against these public keys (trusted-keys.json)')
    .addOption(jsonOption())
    .action(verify);
}

export const withTicketFilter = (command: Command) =>
  command
    .option('--tenant <tenant>', "only this tenant's tickets")
    .option('--ticket <id>', 'only tickets with this id')
    .option('--agent <name>', "only this agent's tickets")
    .option('--since <time>', 'only tickets that changed since then: 7d, or an ISO 8601 date in UTC', since);

function since(text: string): number {
  if (isDuration(text)) return Date.now() - toMs(text);
  const day = /^(\d{4}-\d\d-\d\d)(T.+(Z|[+-]\d\d:\d\d))?$/.exec(text)?.[1];
  // Date.parse would take 30 February for a day in March.
  if (day && Date.parse(text) >= 0 && new Date(day).toISOString().startsWith(day)) return Date.parse(text);
  throw new InvalidArgumentError(
    'It must be a duration such as 7d, a date such as 2026-11-02, or a time with a zone.',
  );
}

async function exportTrail(filter: TicketSelection): Promise<void> {
  const { exportAudit } = await import('../../../operations/audit/export.ts');
  await withStore((store) => pipeline(exportAudit(store, filter), process.stdout, { end: false })).catch(
    (error: unknown) => {
      if (property(error, 'code') !== 'EPIPE') throw error;
    },
  );
}

async function verify(file: string, flags: { keys?: string; json?: boolean }): Promise<void> {
  const { verifyLog } = await import('../../../operations/audit/verify.ts');
  const checkSignatures = flags.keys === undefined ? undefined : await signatureCheck(flags.keys);
  const findings: Finding[] = [];
  const shown = { violation: 0, incomplete: 0 };
  const onFinding = (finding: Finding) => {
    if (++shown[finding.kind] > MOST_FINDINGS) return;
    if (flags.json) findings.push(finding);
    else print(describe(finding));
  };
  const input = file === '-' ? process.stdin : createReadStream(file);
  const result = await verifyLog(input, { onFinding, checkSignatures }).catch(unreadable(file));
  show(flags, { ...result, findings }, summarize);
  process.exitCode = STATUS[result.verdict];
}

async function signatureCheck(file: string) {
  const { signatureChecker } = await import('../../../operations/audit/signatures.ts');
  return readFile(file, 'utf8')
    .then((text) => signatureChecker(JSON.parse(text.trim())))
    .catch(unreadable(file));
}

/** Status 1 means a violation, so a file that cannot be read must not end with it. */
const unreadable =
  (file: string) =>
  (error: unknown): never => {
    if (!isCountersignError(error) && !(error instanceof SyntaxError) && !property(error, 'syscall'))
      throw error;
    throw new CountersignError('invalid_input', `${file === '-' ? 'stdin' : file}: ${messageOf(error)}`);
  };

const describe = ({ kind, line, run, call, field, message }: Finding) =>
  oneLine(`${kind}: line ${line}: run ${run}, call ${call}, ${field}: ${message}`);

function summarize(result: Verification): string {
  const { verdict, events, otherEvents, runs, calls, approvals, violations, incomplete } = result;
  const faults = verdict === 'sound' ? '' : ` (violations ${violations}, missing fields ${incomplete})`;
  const signatures = result.signaturesChecked ? 'signatures checked' : 'signatures not checked: no --keys';
  return `${verdict}${faults}: runs ${runs}, calls ${calls}, approvals ${approvals}, events ${events} (${otherEvents} of other kinds); ${signatures}`;
}
