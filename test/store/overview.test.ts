import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import sql from 'sql-template-tag';
import { Overviews } from '../../src/apps/server/overview.ts';
import { Change } from '../../src/core/journal/change.ts';
import { emptyState } from '../../src/core/journal/fold.ts';
import { reindex } from '../../src/store/reindex.ts';
import { openStore, type Store } from '../../src/store/store.ts';
import { simulateInto } from '../simulator/simulate.ts';
import { DATABASES, freshDatabase } from '../support/harness.ts';

const DAY = 86_400_000;
const MIDNIGHT = Date.UTC(2026, 0, 6);
const NOW = MIDNIGHT + 20 * DAY;

// The count below reads the stored events with no code of the product's, by the definitions in docs/overview.md.

const byStaff = ({ by }) => by?.kind === 'staff';
const is =
  (...types) =>
  ({ type }) =>
    types.includes(type);
const isVerdict = (event) =>
  byStaff(event) && (event.type === 'request_signed' || ['rejected', 'replaced'].includes(event.status));

function endingOf(events) {
  const last = events.findLast(is('ticket_resolved', 'ticket_reopened'));
  if (last?.type !== 'ticket_resolved')
    return events.some(is('ticket_closed', 'ticket_erased')) ? 'closed' : last ? 'reopened' : 'open';
  const work = is(
    'reply_composed',
    'taken_over',
    'action_opened',
    'effect_settled',
    'ticket_resolved',
    'ticket_closed',
  );
  if (events.some(is('handed_over')) || events.filter(byStaff).some(work)) return 'staff';
  return events.some(isVerdict) ? 'signature' : 'agent';
}

/** Looks back from each thing that staff did for what had been waiting for it. */
function waitsOf(events) {
  const letsGo = is('handed_back', 'ticket_resolved', 'ticket_closed');
  function causeOf(event) {
    const before = events.filter(({ seq }) => seq < event.seq);
    if (isVerdict(event))
      return before
        .filter(is('request_opened'))
        .findLast(({ requestId, actionId }) => requestId === event.requestId || actionId === event.actionId);
    if (event.type === 'draft_closed' && event.status !== 'superseded')
      return before.find(({ draftId }) => draftId === event.draftId);
    if (event.type !== 'reply_composed' && !letsGo(event)) return undefined;
    const stint = before.slice(before.findLastIndex(letsGo) + 1);
    const start = stint.find(is('handed_over', 'taken_over'));
    const replied = stint.filter(byStaff).findLast(is('reply_composed'))?.seq ?? 0;
    return stint.find(
      (each) =>
        each.seq >= start?.seq &&
        each.seq > replied &&
        (each.type === 'message_received' || (each === start && each.type === 'handed_over')),
    );
  }
  return events
    .filter(byStaff)
    .map((event) => event.at - causeOf(event)?.at)
    .filter((ms) => ms > 0);
}

function timesOf(list) {
  const covering = (share) =>
    Math.min(
      ...list.filter((ms) => list.filter((other) => other <= ms).length >= share * list.length - 1e-9),
    );
  return list.length > 0
    ? { count: list.length, medianMs: covering(0.5), p90Ms: covering(0.9) }
    : { count: 0 };
}

function tally(names, start = {}) {
  const counts = { ...start };
  for (const name of names) counts[name] = (counts[name] ?? 0) + 1;
  return counts;
}

function countOf(journals) {
  const having = (test) => journals.filter(test).length;
  const none = { agent: 0, signature: 0, staff: 0, reopened: 0, open: 0, closed: 0, shadow: 0 };
  const firstAnswers = journals.flatMap((events) => {
    const answer = events.filter(is('reply_composed')).find(({ notice }) => !notice);
    return answer ? answer.at - events.find(is('ticket_opened')).at : [];
  });
  return {
    total: journals.length,
    endings: tally(journals.map(endingOf), none),
    assumed: having((events) => events.findLast(is('ticket_resolved', 'ticket_reopened'))?.how === 'assumed'),
    everReopened: having((events) => events.some(is('ticket_reopened'))),
    rejected: having((events) => events.filter(isVerdict).some(({ status }) => status === 'rejected')),
    ratings: [1, 2, 3, 4, 5].map((score) =>
      having((events) => events.findLast(is('ticket_rated'))?.score === score),
    ),
    firstAnswer: timesOf(firstAnswers),
    staffWait: timesOf(journals.flatMap(waitsOf)),
    handovers: tally(journals.flatMap((events) => events.find(is('handed_over')) ?? []).map(causeName)),
  };
}

const causeName = ({ outcome, reason }) => `${outcome} ${reason}`;

describe.each(DATABASES)('the overview of a simulated shop on %s', (kind) => {
  let database: Awaited<ReturnType<typeof freshDatabase>>;
  let store: Store;
  let journals;

  async function shown(scope = {}, period = '30d', now = NOW) {
    const { opened } = await new Overviews(store.db).of(period, scope, now);
    const handovers = Object.fromEntries(opened.handovers.map((each) => [causeName(each), each.tickets]));
    return { ...opened, handovers };
  }
  const openedBy = (test) => journals.filter((events) => test(events.find(is('ticket_opened'))));

  beforeAll(async () => {
    database = await freshDatabase(kind);
    // Tickets come on both sides of midnight, and the run stops while some are still open.
    const times = { startAt: MIDNIGHT - 3_600_000, stopAfterMs: 3.1 * DAY };
    await simulateInto({
      seed: `overview-${kind}`,
      tickets: 60,
      databaseUrl: database.databaseUrl,
      ...times,
    });
    store = await openStore(database);
    const rows = await store.db.query(
      sql`SELECT ticket, seq, type, at, envelope FROM cs_events ORDER BY seq`,
    );
    const events = rows.map(({ envelope, ...row }) => ({ ...row, ...JSON.parse(envelope) }));
    journals = events
      .filter(is('ticket_opened'))
      .map(({ ticket }) => events.filter((each) => each.ticket === ticket));
  }, 300_000);
  afterAll(async () => {
    await store?.close();
    await database.remove();
  });

  test('equals a count from the journals', async () => {
    const counted = countOf(journals);
    const { agent, signature, staff } = counted.endings;
    expect(Math.min(agent, signature, staff, counted.staffWait.count)).toBeGreaterThan(0);
    expect(await shown()).toEqual(counted);
  });

  test('does so for a tenant, and for a period', async () => {
    expect(await shown({ tenants: ['globex'] })).toEqual(
      countOf(openedBy(({ principal }) => principal.tenant === 'globex')),
    );
    const late = openedBy(({ at }) => at >= MIDNIGHT);
    expect([0, journals.length]).not.toContain(late.length);
    expect(await shown({}, '7d', MIDNIGHT + 6 * DAY)).toEqual(countOf(late));
  });

  test('is the same when it is worked out afresh, as after an upgrade', async () => {
    await store.db.atomically([
      sql`UPDATE cs_tickets SET terms = NULL, version = NULL, figures = NULL, first_answer_ms = NULL, staff_waits = NULL
          WHERE erased = 0`,
    ]);
    expect(await shown()).not.toEqual(countOf(journals));
    await reindex(store.db, store.journal, '');
    expect(await shown()).toEqual(countOf(journals));
  });

  test('keeps its figures when resolved tickets are erased', async () => {
    const before = await shown();
    for (const [{ ticket }] of journals.filter((events) => ['agent', 'staff'].includes(endingOf(events)))) {
      const change = new Change(await store.journal.load(ticket));
      change.append({ type: 'ticket_erased', cause: 'retention' });
      await store.journal.commit(change);
    }
    expect(await shown()).toEqual(before);
  });

  test("counts the reader's tokens with the model's", async () => {
    const envelope = JSON.stringify({ usage: { inputTokens: 100, outputTokens: 7 } });
    await store.db.atomically(
      ['model_answered', 'reading_failed', 'reply_read'].map(
        (type, seq) => sql`INSERT INTO cs_events (ticket, seq, type, at, envelope)
          VALUES ('initech/T-1', ${seq + 1}, ${type}, ${NOW}, ${envelope})`,
      ),
    );
    const { buckets } = await new Overviews(store.db).of('24h', { tenants: ['initech'] }, NOW);
    expect(buckets.at(-1)!.tokens).toEqual({ input: 300, output: 21 });
  });

  test('counts a ticket under the agent and version that opened it', async () => {
    const before = await shown();
    const change = new Change({ ...emptyState('acme/other'), version: '2' }, MIDNIGHT);
    const principal = { tenant: 'acme', id: 'c', scopes: [] };
    change.append({ type: 'ticket_opened', agent: 'sales', principal, shadow: false, body: { context: {} } });
    change.state.version = '3';
    change.append({ type: 'ticket_rated', score: 4, body: {} });
    await store.journal.commit(change);

    expect(await shown({ agent: 'support' })).toEqual(before);
    expect(await shown({ version: '3' })).toMatchObject({ total: 0 });
    expect(await new Overviews(store.db).of('30d', { version: '2' }, NOW)).toMatchObject({
      opened: { total: 1, ratings: [0, 0, 0, 1, 0] },
      denials: [],
      versions: [
        { agent: 'sales', version: '2' },
        { agent: 'support', version: '1' },
      ],
    });
  });
});
