const WIDTH = 24;
const LOG_EVERY_MS = 10_000;

/** A bar on a terminal, and an occasional line in a log. Both go to stderr. */
export function progressBar(total: number) {
  const { stderr } = process;
  let done = 0;
  let failed = 0;
  let loggedAt = Date.now();

  function draw() {
    const tally = `${done}/${total}${failed > 0 ? `, ${failed} failed` : ''}`;
    if (stderr.isTTY) {
      const filled = Math.floor((WIDTH * done) / Math.max(total, 1));
      stderr.write(`\r${'█'.repeat(filled)}${'░'.repeat(WIDTH - filled)} ${tally}`);
    } else if (Date.now() - loggedAt >= LOG_EVERY_MS) {
      loggedAt = Date.now();
      stderr.write(`${tally}\n`);
    }
  }

  draw();
  return {
    advance({ passed }: { passed: boolean }) {
      done += 1;
      if (!passed) failed += 1;
      draw();
    },
    clear() {
      if (stderr.isTTY) stderr.write('\r\u001b[K');
    },
  };
}
