import ms from 'ms';
import type { SealSummary } from '../../../operations/audit/seal-check.ts';
import type { Finding, Verification } from '../../../operations/audit/verify.ts';
import { oneLine } from '../output.ts';

export const describeFinding = ({ kind, line, run, call, field, message }: Finding) =>
  oneLine(`${kind}: line ${line}: run ${run}, ${call ? `call ${call}, ` : ''}${field}: ${message}`);

export function describeVerdict(result: Verification): string {
  const { verdict, events, otherEvents, runs, calls, approvals, violations, incomplete, sealed } = result;
  const faults = verdict === 'sound' ? '' : ` (violations ${violations}, missing fields ${incomplete})`;
  const signatures = result.signaturesChecked ? 'signatures checked' : 'signatures not checked: no --keys';
  const totals = `${verdict}${faults}: runs ${runs}, calls ${calls}, approvals ${approvals}, events ${events} (${otherEvents} of other kinds); ${signatures}`;
  if (verdict === 'violation') return totals;
  const unsealed =
    'This log is not sealed. Its lines agree with each other, but a line may have been changed, or a call or a ticket removed.';
  return [totals, ...(sealed ? whatSealsProve(sealed) : [unsealed])].join('\n');
}

function whatSealsProve({ covers, exportedAt, size, keysChecked, keptSize, longestUnsealedMs }: SealSummary) {
  const filters = Object.entries(covers).map(([name, value]) => `${name} ${value}`);
  return [
    oneLine(`It covers ${filters.join(', ') || 'the whole record'}, as of ${exportedAt}.`),
    `Its checkpoint has ${size} seals. The longest that an event went unsealed is ${ms(longestUnsealedMs)}.`,
    keptSize === undefined
      ? 'No --checkpoint was given, so an older copy of the record, or one that was sealed afresh, would pass too.'
      : `It was held against the kept checkpoint of ${keptSize} seals.`,
    ...(keysChecked ? [] : ['No --seal-keys were given either, so the seals may be by any key.']),
  ];
}
