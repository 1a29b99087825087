import { allow } from 'countersign';
import type { Ticket } from 'countersign/client';
import type { Case, Setup } from '../support/case.ts';

/** A case's agent does not wait for approvers unless it is told to. These tests take every default. */
export const onDefaults = ({ agent, ...setup }: Setup = {}): Setup => ({
  ...setup,
  agent: { hold: undefined, ...agent },
});

/** The same, under a policy that needs nobody. */
export const allowing = ({ tool, ...setup }: Setup = {}) =>
  onDefaults({ ...setup, tool: { policy: allow, ...tool } });

/** One more failure in a row than the three retries of a strict agent, or of release 0.1.0, outlast. */
export const MANY = 4;

export const httpError = (status: number, headers = {}) =>
  Object.assign(new Error(`HTTP ${status}`), { status, headers });

/** Gives a function that throws `error` for its first `times` calls. */
export function failing(times: number, error: unknown) {
  let calls = 0;
  return () => {
    if (++calls <= times) throw error;
  };
}

/** Waits for the ticket's request number `index`, without waiting for its turn to end. */
export const requested = async (ticket: Case, index = 0) =>
  (await ticket.until(({ requests }) => requests[index])).requests[index]!;

export const outcomes = ({ turns }: Ticket) => turns.map(({ outcome }) => outcome);
export const notices = ({ conversation }: Ticket) =>
  conversation.flatMap((entry) => ('notice' in entry && entry.notice) || []);
