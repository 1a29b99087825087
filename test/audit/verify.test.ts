import { Readable } from 'node:stream';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { verifyLog } from '../../src/operations/audit/verify.ts';
import { runCli } from '../support/cli.ts';

const [NOON, ONE, TWO] = ['12', '13', '14'].map((hour) => `2027-03-01T${hour}:00:00.000Z`);

const line =
  (event, own = {}) =>
  (fields = {}) => ({
    run_id: 'acme/7',
    event,
    call_id: 'c1',
    principal: 'acme:ada',
    tool: 'credit',
    digest: 'd1',
    at: NOON,
    ...own,
    ...fields,
  });
const [proposed, denied, allowed, ran] = ['proposed', 'denied', 'authorized', 'executed'].map((name) =>
  line(`tool_${name}`),
);
const asked = line('approval_requested', { approval_id: 'a1', expires_at: ONE });
const granted = line('approval_granted', { approval_id: 'a1', approver: 'lee' });
const a1 = { approval_id: 'a1' };
const approvedCall = (fields = {}) =>
  [proposed, asked, granted, allowed, ran].map((each, at) => each({ ...(at > 0 && a1), ...fields }));

const asText = (events) => events.map((event) => JSON.stringify(event)).join('\n');

async function verify(log) {
  const findings = [];
  const input = Readable.from([typeof log === 'string' ? log : asText(log)]);
  return { ...(await verifyLog(input, { onFinding: (finding) => findings.push(finding) })), findings };
}

describe('a sound log', () => {
  test.each([
    ['an allowed call', [proposed(), allowed(), ran()]],
    ['an approved call', approvedCall()],
    ['a request that is still open', [proposed(), asked()]],
    ['an approval that was never used', [proposed(), asked(), granted(), denied()]],
    [
      'a send that lands after the expiry of an approval used in time',
      [asked(), granted(), allowed(a1), ran({ ...a1, at: TWO })],
    ],
    ['times in different zones', [asked(), granted(), allowed({ ...a1, at: '2027-03-01T14:30:00+02:00' })]],
    ['the same ids in two runs', [...approvedCall(), ...approvedCall({ run_id: 'acme/8', digest: 'd2' })]],
    [
      'a call that ends after the backend named another principal, and a call of that one',
      [
        allowed(),
        { run_id: 'acme/7', event: 'ticket_updated', principal: 'acme:bo' },
        ran(),
        allowed({ call_id: 'c2', principal: 'acme:bo' }),
      ],
    ],
    ['other events and fields', [{ run_id: 'acme/7', event: 'note' }, allowed({ needs: 'x', at: 5 }), ran()]],
  ])('%s', async (_name, log) => {
    expect(await verify(log)).toMatchObject({ verdict: 'sound', findings: [] });
  });

  test('a byte order mark, Windows line ends and blank lines change nothing', async () => {
    const windows = `\uFEFF${asText(approvedCall()).replaceAll('\n', '\r\n\r\n')}\r\n`;
    expect(await verify(windows)).toEqual(await verify(approvedCall()));
  });
});

describe('a violation names its line and field', () => {
  const c2 = { call_id: 'c2' };
  const a2 = { approval_id: 'a2' };
  test.each([
    ['no allow', 2, 'event', [proposed(), ran()]],
    ['the allow comes after', 1, 'event', [ran(), allowed()]],
    ["another call's allow", 2, 'event', [allowed(c2), ran()]],
    ["another run's allow", 2, 'event', [allowed({ run_id: 'acme/8' }), ran()]],
    ['run twice', 3, 'event', [allowed(), ran(), ran()]],
    ['run twice, allowed twice', 4, 'event', [allowed(), ran(), allowed(), ran()]],
    ['run after a denial', 3, 'event', [allowed(), denied(), ran()]],
    ['allowed after a denial', 2, 'event', [denied(), allowed(), ran()]],
    ['said to be denied, though it ran', 3, 'event', [allowed(), ran(), denied()]],
    ['another digest', 2, 'digest', [allowed(), ran({ digest: 'd2' })]],
    ['another tool', 2, 'tool', [allowed(), ran({ tool: 'wipe' })]],
    ['another principal', 2, 'principal', [allowed(), ran({ principal: 'acme:bob' })]],
    ['a second principal in a run', 2, 'principal', [allowed(), allowed({ ...c2, principal: 'acme:bob' })]],
    ['a grant for another digest', 2, 'digest', [asked(), granted({ digest: 'd2' }), allowed(a1)]],
    ['an approval that was not granted', 2, 'approval_id', [asked(), allowed(a1)]],
    ['a request that was skipped', 2, 'approval_id', [asked(), allowed()]],
    ['a request that came after the allow', 3, 'approval_id', [allowed(), asked(), ran()]],
    ['a grant without a request', 1, 'approval_id', [granted()]],
    ['an approval that only the run names', 2, 'approval_id', [allowed(), ran(a1)]],
    ['an approval used twice', 6, 'approval_id', [...approvedCall(), allowed({ ...c2, ...a1 })]],
    ['an approval requested twice', 7, 'approval_id', [...approvedCall(), ...approvedCall(c2)]],
    ['a superseded approval', 4, 'approval_id', [asked(), granted(), asked(a2), allowed(a1)]],
    ['an expired approval', 3, 'expires_at', [asked(), granted(), allowed({ ...a1, at: TWO })]],
    [
      'an expired approval, with a compact offset',
      3,
      'expires_at',
      [asked(), granted(), allowed({ ...a1, at: '2027-03-01 12:30:00-0100' })],
    ],
    ['a late grant', 3, 'expires_at', [asked(), granted({ at: TWO }), allowed(a1)]],
    ['a stretched expiry', 2, 'expires_at', [asked(), asked({ expires_at: TWO })]],
    [
      'a new call for the earlier principal',
      3,
      'principal',
      [allowed(), { run_id: 'acme/7', event: 'ticket_updated', principal: 'acme:bo' }, allowed(c2)],
    ],
    ['an event after its run', 2, 'run_id', [{ run_id: 'acme/7', event: 'run_exported' }, ran()]],
  ])('%s', async (_name, line, field, log) => {
    const { verdict, findings } = await verify(log);
    expect(verdict).toBe('violation');
    expect(findings[0]).toMatchObject({ kind: 'violation', line, field, run: 'acme/7' });
  });

  test('it outranks missing fields, which do not hide it', async () => {
    const log = [proposed(), allowed({ digest: undefined }), ran({ digest: 'd2' })];
    expect(await verify(log)).toMatchObject({ verdict: 'violation', violations: 1, incomplete: 1 });
  });
});

test.each([
  ['digest', [allowed({ digest: undefined }), ran()]],
  ['digest', [allowed({ digest: '' }), ran({ digest: '' })]],
  ['principal', [allowed(), ran({ principal: null })]],
  ['expires_at', [asked({ expires_at: undefined }), granted(), allowed(a1)]],
  ['at', [asked(), granted(), allowed({ ...a1, at: '01/03/2027 12:00' })]],
  ['at', [asked(), granted(), allowed({ ...a1, at: '2027-03-01T12:00:00' })]],
])('without a readable %s, a log is incomplete', async (field, log) => {
  const { verdict, findings } = await verify(log);
  expect([verdict, findings[0].field]).toEqual(['incomplete', field]);
});

test.each([
  ['', 'line 1: there are no events'],
  ['\n \n', 'line 1: there are no events'],
  [`${asText([ran()])}\n{"run_id":`, 'line 2: not JSON'],
  ['[]', 'line 1: not a JSON object'],
  ['null', 'line 1: not a JSON object'],
  [[{ event: 'note' }], 'line 1: run_id: is missing'],
  [[allowed(), ran({ call_id: undefined })], 'line 2: call_id: is missing'],
  [[ran({ event: 'Tool_Executed ' })], 'line 1: event: must be written as'],
])('%j is not a log', async (log, message) => {
  await expect(verify(log)).rejects.toMatchObject({
    code: 'invalid_input',
    message: expect.stringContaining(message),
  });
});

test('runs may interleave in any way, and one changed field is always found', async () => {
  const turns = fc.shuffledSubarray(
    [0, 1, 2].flatMap((run) => Array(5).fill(run)),
    { minLength: 15 },
  );
  const fields = fc.constantFrom('principal', 'tool', 'digest', 'run_id', 'call_id');
  await fc.assert(
    fc.asyncProperty(turns, fc.nat(2), fields, async (order, victim, field) => {
      const runs = [0, 1, 2].map((run) => approvedCall({ run_id: `acme/${run}` }));
      const execution = runs[victim][4];
      const log = order.map((run) => runs[run].shift());
      expect(await verify(log)).toMatchObject({ verdict: 'sound', runs: 3, calls: 3, approvals: 3 });
      execution[field] = 'other';
      expect((await verify(log)).findings[0]).toMatchObject({ line: log.indexOf(execution) + 1 });
    }),
    { seed: 5, numRuns: 50 },
  );
});

test('a finding is reported before the log has ended', async () => {
  const input = new Readable({ read() {} });
  input.push(`${asText([ran()])}\n`);
  const { violations } = await verifyLog(input, { onFinding: () => input.push(null) });
  expect(violations).toBe(1);
});

test.concurrent.each([
  [
    0,
    approvedCall(),
    /^sound: runs 1, calls 1, approvals 1.*signatures not checked.*\nThis log is not sealed/,
  ],
  [
    1,
    [allowed(), ran({ digest: 'd2' })],
    /line 2: run acme\/7, call c1, digest: is d2, but was d1 on line 1/,
  ],
  [2, [allowed(), 7], /stdin: line 2: not a JSON object/],
  [3, [allowed({ digest: undefined })], /incomplete: line 1: run acme\/7, call c1, digest: is missing/],
])('the command exits with %i', async (code, log, message) => {
  const result = await runCli(['audit', 'verify', '-'], { input: asText(log) });
  expect(result.code).toBe(code);
  expect(result.stdout + result.stderr).toMatch(message);
});

test.concurrent('a missing file is not reported as a violation', async () => {
  const result = await runCli(['audit', 'verify', 'no-such.jsonl']);
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining('no-such.jsonl: ENOENT') });
});
