import type { Readable } from 'node:stream';
import { CountersignError } from '../../common/errors.ts';
import { type CallEvent, type LogEntry, readLog, RUN_EXPORTED } from './log.ts';
import { type Fault, RunCheck, violation } from './run-check.ts';
import { SealCheck, type SealSummary, type SealTrust } from './seal-check.ts';
import { EXPORT_RUN, isSealingEvent } from './sealed-format.ts';

export interface Finding extends Fault {
  line: number;
  run: string;
  call?: string;
}

export interface Verification {
  verdict: 'sound' | 'violation' | 'incomplete';
  events: number;
  /** Events that the verifier has no rule for. */
  otherEvents: number;
  runs: number;
  calls: number;
  approvals: number;
  signaturesChecked: boolean;
  /** False for an older export or another producer's log, from which lines may have been cut unnoticed. */
  sealed: SealSummary | false;
  violations: number;
  incomplete: number;
}

export interface VerifyOptions extends SealTrust {
  /** Called as each is found. */
  onFinding?(finding: Finding): void;
  /** Without it, signatures are not looked at. */
  checkSignatures?(request: CallEvent, grant: CallEvent): Promise<Fault[]>;
}

/** Checks a log in one pass, offline. Throws `invalid_input`, naming the line, if it is not a log. */
export async function verifyLog(input: Readable, options: VerifyOptions = {}): Promise<Verification> {
  const runs = new Map<string, RunCheck | 'ended'>();
  const seals = new SealCheck(options);
  const totals = { events: 0, otherEvents: 0, calls: 0, approvals: 0, violations: 0, incomplete: 0 };

  function report(faults: Iterable<Fault>, { line, run, event }: Pick<LogEntry, 'line' | 'run' | 'event'>) {
    for (const fault of faults) {
      totals[fault.kind === 'violation' ? 'violations' : 'incomplete'] += 1;
      options.onFinding?.({ line, run, call: event?.call_id, ...fault });
    }
  }

  async function checkCall(run: RunCheck, event: CallEvent, line: number): Promise<Fault[]> {
    const callsBefore = run.calls;
    const faults = [...run.check(event, line)];
    totals.calls += run.calls - callsBefore;
    if (event.event !== 'approval_granted') return faults;
    totals.approvals += 1;
    const request = run.requestOf(event);
    return [...faults, ...((request && (await options.checkSignatures?.(request, event))) ?? [])];
  }

  async function checkRun(entry: LogEntry): Promise<void> {
    const { line, name, fields, event } = entry;
    const run = runs.get(entry.run) ?? new RunCheck();
    runs.set(entry.run, name === RUN_EXPORTED ? 'ended' : run);
    totals.events += 1;
    if (!event) totals.otherEvents += 1;
    if (run === 'ended')
      return report(event ? [violation('run_id', 'comes after the end of its run')] : [], entry);
    if (name === RUN_EXPORTED) return report(run.end(fields.events), entry);
    run.count(fields.seq);
    if (name === 'ticket_updated') run.changePrincipal(fields.principal, line);
    if (event) report(await checkCall(run, event, line), entry);
  }

  let line = 0;
  for await (const entry of readLog(input)) {
    if (!isSealingEvent(entry.name)) await checkRun(entry);
    report(seals.check(entry), entry);
    line = entry.line;
  }
  if (line === 0) throw new CountersignError('invalid_input', 'line 1: there are no events');
  report(seals.finish(), { line, run: EXPORT_RUN });

  const verdict = totals.violations > 0 ? 'violation' : totals.incomplete > 0 ? 'incomplete' : 'sound';
  const signaturesChecked = options.checkSignatures !== undefined;
  return { verdict, runs: runs.size, ...totals, signaturesChecked, sealed: seals.summary ?? false };
}
