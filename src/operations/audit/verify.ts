import type { Readable } from 'node:stream';
import { CountersignError } from '../../common/errors.ts';
import { type CallEvent, readLog, RUN_EXPORTED } from './log.ts';
import { type Fault, RunCheck, violation } from './run-check.ts';

export interface Finding extends Fault {
  line: number;
  run: string;
  call: string;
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
  violations: number;
  incomplete: number;
}

export interface VerifyOptions {
  /** Called as each is found. */
  onFinding?(finding: Finding): void;
  /** Without it, signatures are not looked at. */
  checkSignatures?(request: CallEvent, grant: CallEvent): Promise<Fault[]>;
}

/** Checks a log in one pass, offline. Throws `invalid_input`, naming the line, if it is not a log. */
export async function verifyLog(input: Readable, options: VerifyOptions = {}): Promise<Verification> {
  const runs = new Map<string, RunCheck | 'ended'>();
  const totals = { events: 0, otherEvents: 0, calls: 0, approvals: 0, violations: 0, incomplete: 0 };

  async function check(run: RunCheck, event: CallEvent, line: number): Promise<Fault[]> {
    const callsBefore = run.calls;
    const faults = [...run.check(event, line)];
    totals.calls += run.calls - callsBefore;
    if (event.event !== 'approval_granted') return faults;
    totals.approvals += 1;
    const request = run.requestOf(event);
    return [...faults, ...((request && (await options.checkSignatures?.(request, event))) ?? [])];
  }

  for await (const { line, run: id, name, event } of readLog(input)) {
    const run = name === RUN_EXPORTED ? 'ended' : (runs.get(id) ?? new RunCheck());
    runs.set(id, run);
    totals.events += 1;
    if (!event) {
      totals.otherEvents += 1;
      continue;
    }
    const faults =
      run === 'ended'
        ? [violation('run_id', 'comes after the end of its run')]
        : await check(run, event, line);
    for (const fault of faults) {
      totals[fault.kind === 'violation' ? 'violations' : 'incomplete'] += 1;
      options.onFinding?.({ line, run: id, call: event.call_id, ...fault });
    }
  }

  if (totals.events === 0) throw new CountersignError('invalid_input', 'line 1: there are no events');
  const verdict = totals.violations > 0 ? 'violation' : totals.incomplete > 0 ? 'incomplete' : 'sound';
  return { verdict, runs: runs.size, ...totals, signaturesChecked: options.checkSignatures !== undefined };
}
