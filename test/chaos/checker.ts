import { effectsWithoutAllow } from './checks/allows.ts';
import { duplicateEffects } from './checks/duplicates.ts';
import { lostInputs, unreadMessages } from './checks/inputs.ts';
import { handovers, lostSignatures } from './checks/patience.ts';
import { stuckTickets, wasServed } from './checks/progress.ts';
import { wrongRecords } from './checks/records.ts';
import type { Evidence } from './evidence.ts';
import { PROVIDERS } from './terms.ts';

const LEAST_SHARE_SERVED = 0.99;

export function service(evidence: Evidence) {
  const owed = evidence.tickets.filter(({ provider }) => PROVIDERS[provider].honoursKeys);
  return {
    owed: owed.length,
    unserved: owed.filter((each) => !wasServed(each, evidence)).map(({ id }) => id),
  };
}

/** An engine that did nothing would pass every other check. */
function* gaveUp(evidence: Evidence) {
  const { owed, unserved } = service(evidence);
  if (owed === 0) yield 'no ticket went to a provider that honours keys';
  if (owed - unserved.length < owed * LEAST_SHARE_SERVED)
    yield `${unserved.length} of ${owed} tickets got no refund or no reply: ${unserved.slice(0, 10).join(', ')}`;
}

const CHECKS = {
  duplicateEffects,
  effectsWithoutAllow,
  unreadMessages,
  wrongRecords,
  lostInputs,
  stuckTickets,
  handovers,
  lostSignatures,
  gaveUp,
};

export type Findings = Record<keyof typeof CHECKS, string[]>;

export function check(evidence: Evidence) {
  return Object.fromEntries(
    Object.entries(CHECKS).map(([name, run]) => [name, [...run(evidence)]]),
  ) as Findings;
}
