import { readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { ledgerFile } from '../../src/operations/ledger/file.ts';
import { accessibilityFaults, PHONE, see } from './browser.ts';
import { inChromium } from './setup.ts';

inChromium('the books', (site) => {
  test("show how a rule was answered, and give the command's ledger for one's own tenant", async () => {
    const [tenant, other] = [site.tenant(), site.tenant()];
    const { approvals, tickets } = site.client;
    await approvals.approve(await tenant.request('B-1', 60_00), tenant.approver('lee'));
    await approvals.reject(await tenant.request('B-2', 70_00), tenant.approver('lee'));
    await approvals.approve(await other.request('B-3', 80_00), other.approver('kim'));
    await Promise.all([tickets.wait(tenant.ref('T-B-1')), tickets.wait(other.ref('T-B-3'))]);

    const page = await tenant.signIn('lee', { at: '/books' });
    const row = page.getByRole('row', { name: /refund/ });
    await see(row, 'at most 97.5%');
    expect((await row.getByRole('cell').allTextContents()).slice(0, 5)).toEqual(['2', '1', '0', '1', '0']);
    expect(await accessibilityFaults(page)).toEqual([]);

    await page.getByLabel('Status').selectOption('committed');
    const downloading = page.waitForEvent('download');
    await page.getByRole('link', { name: 'Download' }).click();
    const file = readFileSync(await (await downloading).path(), 'utf8');
    expect(file).toMatch(/T-B-1.*,lee,/);
    const exported = ledgerFile(site.harness.store.db, { tenants: [tenant.name] }, 'csv');
    expect(file).toBe(await text(Readable.from(exported)));

    await page.setViewportSize(PHONE.viewport);
    expect((await row.getByRole('rowheader').boundingBox()).width).toBeGreaterThan(120);
    const last = await row.getByRole('cell').last().boundingBox();
    expect(last.x + last.width).toBeLessThan(PHONE.viewport.width);
  });
});
