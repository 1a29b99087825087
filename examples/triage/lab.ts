// A synthetic snapshot of a hardware lab, around the failed regression run R42.

export const SNAPSHOT = 'fixture-v1';

const numbered = (...lines: string[]) => lines.map((text, index) => ({ line: index + 1, text }));

export const log = {
  source: 'lab/runs/R42/log.txt',
  rows: numbered(
    'test=reset_smoke seed=17 FAIL reset_release cycle=12',
    'test=reset_smoke seed=17 observed_valid=1 expected_valid=0',
  ),
};

export const spec = {
  source: 'lab/spec/reset-v3.txt',
  section: 'reset_release',
  rows: numbered(
    'section=reset_release revision=3',
    'valid must stay 0 through the first rising edge after reset release',
  ),
};

export const history = {
  source: 'history/reset_smoke',
  test: 'reset_smoke',
  rows: [
    { run: 'R40', seed: 17, result: 'PASS', rtl: 'a1' },
    { run: 'R41', seed: 17, result: 'PASS', rtl: 'a2' },
    { run: 'R42', seed: 17, result: 'FAIL', rtl: 'a3' },
  ],
};
