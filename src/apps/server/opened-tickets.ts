// The overview's figures about the tickets that were opened in a period.
import { z } from 'zod';
import { percentile } from '../../common/lists.ts';
import { openEnum, shape, text } from '../../common/shapes.ts';
import { type Outcome, TICKET_ENDINGS, type EndingKind } from '../../common/vocabulary.ts';
import type { TicketGroup } from '../../store/ticket-figures.ts';

export const endingCounts = z.record(z.enum(TICKET_ENDINGS), z.int());

/** Percentiles are by nearest rank, so each is a time that somebody really waited. */
const times = shape('Times', { count: z.int(), medianMs: z.int().optional(), p90Ms: z.int().optional() });

export type OpenedTickets = z.infer<typeof openedTickets>;
export const openedTickets = shape('OpenedTickets', {
  total: z.int(),
  /** Each ticket counts once, as it stands now. */
  endings: endingCounts,
  /** Resolved because the customer fell silent. */
  assumed: z.int(),
  /** Reopened at least once, whatever came of it. */
  everReopened: z.int(),
  /** Staff rejected at least one request. */
  rejected: z.int(),
  /** How many were rated 1, 2, 3, 4 and 5. */
  ratings: z.array(z.int()),
  firstAnswer: times,
  staffWait: times,
  /** Each ticket's first handover, the commonest cause first. */
  handovers: z.array(
    z.object({
      outcome: openEnum<Outcome>('handoff_requested', 'failed'),
      reason: text.optional(),
      tickets: z.int(),
    }),
  ),
});

const count = (groups: readonly TicketGroup[], test: (group: TicketGroup) => boolean) =>
  groups.reduce((sum, group) => sum + (test(group) ? group.tickets : 0), 0);

export const countEndings = (groups: readonly TicketGroup[]) =>
  Object.fromEntries(
    TICKET_ENDINGS.map((each) => [each, count(groups, ({ ending }) => ending === each)]),
  ) as Record<EndingKind, number>;

function timesOf(list: readonly number[]): z.infer<typeof times> {
  const sorted = Float64Array.from(list).sort();
  return { count: sorted.length, medianMs: percentile(sorted, 50), p90Ms: percentile(sorted, 90) };
}

function handoversOf(groups: readonly TicketGroup[]): OpenedTickets['handovers'] {
  const causes = new Map<string, OpenedTickets['handovers'][number]>();
  for (const { handover, tickets } of groups) {
    if (!handover) continue;
    const key = `${handover.outcome} ${handover.reason ?? ''}`;
    causes.set(key, { ...handover, tickets: tickets + (causes.get(key)?.tickets ?? 0) });
  }
  return [...causes]
    .sort(([oneKey, one], [otherKey, other]) => other.tickets - one.tickets || oneKey.localeCompare(otherKey))
    .map(([, cause]) => cause);
}

export function countOpened(groups: readonly TicketGroup[]): OpenedTickets {
  return {
    total: count(groups, () => true),
    endings: countEndings(groups),
    assumed: count(groups, ({ isAssumed }) => isAssumed),
    everReopened: count(groups, ({ wasReopened }) => wasReopened),
    rejected: count(groups, ({ wasRejected }) => wasRejected),
    ratings: [1, 2, 3, 4, 5].map((each) => count(groups, ({ score }) => score === each)),
    firstAnswer: timesOf(groups.flatMap(({ firstAnswersMs }) => firstAnswersMs)),
    staffWait: timesOf(groups.flatMap(({ staffWaitsMs }) => staffWaitsMs)),
    handovers: handoversOf(groups),
  };
}
