import type { Listing, Server, Tenants } from '../../src/apps/server/index.ts';

/** `true` where the seeded data must give rows, so that an empty answer cannot pass as a fast one. */
const LISTS: Record<string, boolean> = {
  '/v1/tickets': true,
  '/v1/tickets?status=waiting_for_approver': true,
  '/v1/tickets?status=closed': false,
  '/v1/tickets?agent=shop': true,
  '/v1/tickets?agent=retired': false,
  '/v1/tickets?customer=customer-2': false,
  '/v1/tickets?search=c': true,
  '/v1/tickets?search=waiting-1': false,
  '/v1/tickets?search=nobody': false,
  '/v1/tickets?search=MER-1234': false,
  '/v1/tickets?search=a-1001': true,
  '/v1/tickets?search=B-77012': false,
  '/v1/tickets?search=answered&status=with_people': false,
  '/v1/approvals': true,
  '/v1/approvals?mine=true': false,
  '/v1/effects': true,
  '/v1/effects?needsAttention=true': true,
  '/v1/effects?status=reversed': false,
  '/v1/effects?customer=customer-2': false,
  '/v1/drafts': true,
  '/v1/handovers': true,
  '/v1/handovers?unassigned=true': true,
  '/v1/handovers?assignee=bench': false,
  '/v1/incidents': false,
  '/v1/counts': false,
};

const CALLERS: Record<string, Tenants> = {
  'every tenant': 'all',
  'the big tenant': ['big'],
  'a small tenant': ['small-0'],
  'three tenants': ['big', 'small-1', 'small-2'],
  'a new tenant': ['new'],
};

export interface Timing {
  path: string;
  caller: string;
  medianMs: number;
  p95Ms: number;
  maxMs: number;
  /** The mean processor time of this process, which holds the server and SQLite, but not Postgres. */
  cpuMs: number;
}

async function signIn(server: Server, tenants: Tenants) {
  // No request needs this role, so `mine` has to look at them all.
  const link = await server.loginLink({ id: 'bench', roles: ['support'], tenants });
  const cookie = (await fetch(link, { redirect: 'manual' })).headers.getSetCookie()[0]?.split(';')[0] ?? '';
  return async <Answer>(path: string) => {
    const startedAt = performance.now();
    const response = await fetch(server.url + path, { headers: { cookie } });
    const answer = (await response.json()) as Answer;
    if (!response.ok) throw new Error(`${path}: ${JSON.stringify(answer)}`);
    return { answer, ms: performance.now() - startedAt };
  };
}

/** Follows each list's cursor over HTTP, so that most pages are read for the first time. */
export async function timeLists(server: Server, requests: number): Promise<Timing[]> {
  const timings: Timing[] = [];
  for (const [caller, tenants] of Object.entries(CALLERS)) {
    const get = await signIn(server, tenants);
    for (const [path, hasRows] of Object.entries(LISTS)) {
      const times: number[] = [];
      let cursor: string | undefined;
      const cpuBefore = process.cpuUsage();
      while (times.length < requests) {
        const page = cursor ? `${path}${path.includes('?') ? '&' : '?'}cursor=${cursor}` : path;
        const { answer, ms } = await get<Listing<unknown>>(page);
        if (hasRows && caller !== 'a new tenant' && answer.items.length === 0)
          throw new Error(`${page} is empty for ${caller}`);
        times.push(ms);
        cursor = answer.nextCursor;
      }
      const { user, system } = process.cpuUsage(cpuBefore);
      const cpuMs = (user + system) / 1000 / requests;
      times.sort((a, b) => a - b);
      const at = (share: number) => times[Math.ceil(share * requests) - 1] ?? NaN;
      timings.push({ path, caller, medianMs: at(0.5), p95Ms: at(0.95), maxMs: at(1), cpuMs });
    }
  }
  return timings;
}

/** What is stored, by the API's own count, and the overview's time before and after it has added up the past. */
export async function survey(server: Server) {
  const get = await signIn(server, 'all');
  const overview = () => get<{ tickets: Record<string, number> }>('/v1/overview?period=30d');
  const [first, again] = [await overview(), await overview()];
  return {
    tickets: Object.values(first.answer.tickets).reduce((sum, count) => sum + count, 0),
    openRequests: (await get<{ approvals: number }>('/v1/counts')).answer.approvals,
    overviewMs: { first: first.ms, again: again.ms },
  };
}
