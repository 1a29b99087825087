// Retakes docs/temporal.png: the ticket of docs/trace.md in Temporal's own UI.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Stack, withStack } from '../../src/apps/dev/stack.ts';
import { button, startBrowser } from './browser.ts';

const TICKET = { tenant: 'acme', id: 'sample' };

export async function temporalPicture() {
  const home = mkdtempSync(join(tmpdir(), 'countersign-'));
  // The developer's own settings must not point this at their cluster, database or model.
  for (const name of Object.keys(process.env))
    if (/^(COUNTERSIGN_|TEMPORAL_(?!CLI)|DATABASE_URL)/.test(name)) delete process.env[name];
  process.env.COUNTERSIGN_HOME = home;
  const { default: config } = await import('../../examples/shop/countersign.config.ts');
  try {
    await withStack({ config, onProgress: console.log }, async (stack) => {
      await refund(stack);
      await photograph(stack);
    });
  } finally {
    rmSync(home, { recursive: true });
  }
}

async function refund({ client: { tickets, approvals } }: Stack) {
  const [{ agent, principal, suggestions }] = JSON.parse(readFileSync('examples/shop/demo.json', 'utf8'));
  await tickets.start({ agent, id: TICKET.id, principal, message: suggestions[0] });
  const { requests } = await tickets.wait(TICKET);
  // So that the wait for the lead shows on the timeline.
  await sleep(1500);
  const approver = { kind: 'staff', tenant: TICKET.tenant, id: 'lee', roles: ['lead'] } as const;
  await approvals.approve(requests[0], { approver });
  await tickets.wait(TICKET);
  await tickets.resolve(TICKET);
}

async function photograph({ temporal }: Stack) {
  const browser = await startBrowser();
  try {
    const window = { viewport: { width: 1360, height: 1120 }, deviceScaleFactor: 2 };
    const page = await browser.open(`${temporal.uiUrl}/namespaces/default/workflows`, window);
    await page
      .getByRole('link', { name: /acme\/sample/ })
      .first()
      .click();
    await button(page, 'Collapse Navigation').click();
    await button(page, 'Descending').click();
    await page.getByRole('button', { name: /commitEffect/ }).waitFor();
    await page.mouse.move(700, 20);
    await page.screenshot({ path: 'docs/temporal.png', animations: 'disabled' });
  } finally {
    await browser.close();
  }
}
