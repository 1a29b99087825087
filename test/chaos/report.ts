import { type Findings, service } from './checker.ts';
import { type Evidence, groupBy, recordedStatus, refundsOf } from './evidence.ts';
import type { Struck } from './nemesis.ts';
import type { Size } from './plan.ts';
import type { Result } from './run.ts';
import { PROVIDERS } from './terms.ts';

const SHOWN_PER_CHECK = 10;

const TITLES: Record<keyof Findings | 'auditViolations' | 'ledgerDifferences', string> = {
  duplicateEffects: 'duplicate effects',
  effectsWithoutAllow: 'effects without a valid allow',
  unreadMessages: 'effects sent past an unread message',
  wrongRecords: 'effects recorded wrongly',
  lostInputs: 'lost or doubled messages and decisions',
  stuckTickets: 'stuck tickets',
  gaveUp: 'shortfalls from 99% served',
  handovers: 'tickets handed over',
  lostSignatures: 'signatures lost',
  auditViolations: 'faults in the audit export',
  ledgerDifferences: "differences from the providers' ledgers",
};

const tally = (values: string[]) =>
  [...groupBy(values.toSorted(), (value) => value)].map(([name, all]) => `${all.length} ${name}`).join(', ');

function faultLines(struck: Struck[]) {
  const hits = (faults: Struck[]) => faults.filter(({ inFlight }) => inFlight > 0).length;
  return [
    `Faults: ${struck.length}, of which ${hits(struck)} hit a refund in flight`,
    ...[...groupBy(struck, ({ strike }) => strike)].map(
      ([strike, faults]) =>
        `  ${strike}: ${faults.length}, ${hits(faults)} in flight (${tally(faults.map(({ at }) => at))})`,
    ),
  ];
}

function outageLines({ outages }: Result) {
  return [...groupBy(outages, ({ of }) => of)].map(([of, own]) => {
    const refused = own.reduce((sum, each) => sum + each.refused, 0);
    return `  ${of}: ${own.length} of ${own[0]!.ms / 1000} s, which turned away ${refused} calls`;
  });
}

function effectLines({ tickets }: Evidence) {
  return Object.keys(PROVIDERS).map((provider) => {
    const own = tickets.filter((ticket) => ticket.provider === provider);
    const statuses = own.flatMap((ticket) =>
      refundsOf(ticket).map(({ effectId }) => recordedStatus(ticket, effectId)),
    );
    return `  ${provider}: ${own.length} tickets; ${tally(statuses) || 'none'}`;
  });
}

export const passed = ({ findings }: Result) => Object.values(findings).every((found) => found.length === 0);

export function report(options: Size & { workers: number }, result: Result) {
  const { evidence, findings } = result;
  const messages = evidence.tickets.flatMap((ticket) => ticket.messages);
  const decisions = evidence.tickets.flatMap((ticket) => ticket.decisions);
  const answers = (inputs: { answers: string[] }[]) => tally(inputs.flatMap((input) => input.answers));
  const { owed, unserved } = service(evidence);
  return [
    `Seed ${options.seed}: ${options.tickets} tickets, ${options.workers} workers, ${options.database}, a scripted model, ${result.seconds} s`,
    ...faultLines(result.struck),
    `Outages: ${result.outages.length}`,
    ...outageLines(result),
    `Requests that a provider lost, delayed, doubled or refused: ${result.mishaps}`,
    `Workers that ended by themselves: ${result.unplannedExits}`,
    `Messages: ${messages.length}; answers, repeats included: ${answers(messages)}`,
    `Decisions: ${decisions.length}; answers, repeats included: ${answers(decisions)}`,
    `Refunds: ${evidence.ledger.length} in the ledgers; ${evidence.queue.length} effects in the queue for people`,
    ...effectLines(evidence),
    `Refunded and told, where the provider honours keys: ${owed - unserved.length} of ${owed}`,
    '',
    ...Object.entries(findings).flatMap(([name, found]) => [
      `${found.length} ${TITLES[name as keyof typeof TITLES]}`,
      ...found.slice(0, SHOWN_PER_CHECK).map((finding) => `    ${finding}`),
    ]),
  ].join('\n');
}
