import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { startOidcProvider } from '../support/oidc.ts';
import { accessibilityFaults, button, command, PHONE, queueRows, see } from './browser.ts';
import { busyDay, PAGES, visit } from './busy-day.ts';
import { inChromium } from './setup.ts';

inChromium('login and accessibility', (site) => {
  describe('with an OpenID provider', () => {
    let provider, server;
    beforeAll(async () => {
      provider = await startOidcProvider({
        lee: { name: 'Lee Park', roles: ['lead'], tenants: ['sso'] },
        guest: { name: 'A guest' },
      });
      server = await site.serve({ oidc: provider.options });
      provider.allow(server.url);
    });
    afterAll(async () => {
      await server.stop();
      await provider.close();
    });

    async function signIn(page, user) {
      await page.getByRole('link', { name: 'Continue with single sign-on' }).click();
      await page.getByLabel('User').fill(user);
      await button(page, 'Sign in').click();
    }

    test('a person lands on the page they asked for, signs as themselves, and signs out', async () => {
      const tenant = site.tenant('sso');
      await tenant.request('S-1', 60_00);
      const { id } = await tenant.request('A-2', 70_00);
      await site.tenant().request('A-3', 80_00);
      const page = await site.browser.open(`${server.url}/#/approvals/${encodeURIComponent(id)}`);
      await see(page, 'single sign-on');
      expect(await accessibilityFaults(page)).toEqual([]);
      await signIn(page, 'lee');

      await see(page, 'Lee Park');
      await see(page.getByRole('article'), 'on order A-2');
      await queueRows(page).first().waitFor();
      expect(await queueRows(page).count()).toBe(2);
      await command(page, 'Approve');
      expect((await site.client.approvals.get(id)).signatures).toMatchObject([
        { by: { id: 'lee', roles: ['lead'] } },
      ]);

      await button(page, 'Sign out').click();
      await see(page, 'You are signed out.');
      expect((await page.request.get(`${server.url}/v1/approvals`)).status()).toBe(401);
    });

    test('someone without a role is told so', async () => {
      const page = await site.browser.open(server.url);
      await signIn(page, 'guest');
      expect(await page.getByRole('alert').textContent()).toContain('no role or no tenant');
    });
  });

  test('a login link works once', async () => {
    const link = await site.server.loginLink({ id: 'lee', roles: ['lead'], tenants: ['nobody'] });
    await see(await site.browser.open(link), 'Nothing is waiting for you');
    const second = await site.browser.open(link);
    expect(await second.getByRole('alert').textContent()).toContain('already used');
  });

  describe('on a busy day', () => {
    let tenant;
    beforeAll(() => busyDay((tenant = site.tenant('acme'))));

    // The markup is the same in each window, so two of them need only the rules that styles can break.
    test.each([
      ['in the light', { colorScheme: 'light' }, undefined],
      ['in the dark', { colorScheme: 'dark' }, ['color-contrast', 'link-in-text-block']],
      ['on a phone', PHONE, ['target-size', 'scrollable-region-focusable', 'page-has-heading-one']],
    ] as const)(
      'every page passes axe, fits the window and loads nothing from outside %s',
      async (_name, window, rules) => {
        const page = await tenant.signIn('lee', window);
        const faults: string[] = [];
        for (const [path, text] of PAGES) {
          await visit(page, path, text);
          faults.push(...(await accessibilityFaults(page, rules)).map((fault) => `${path}: ${fault}`));
          const width = await page.evaluate('document.documentElement.scrollWidth');
          if (width > page.viewportSize().width) faults.push(`${path} is ${width} pixels wide`);
          if (path !== '/approvals') continue;
          await button(page, 'Edit').click();
          await page.getByRole('dialog').waitFor();
          faults.push(...(await accessibilityFaults(page, rules)));
          await page.keyboard.press('Escape');
        }
        expect(faults).toEqual([]);
        const origins = await page.evaluate(
          'performance.getEntriesByType("resource").map((each) => new URL(each.name).origin)',
        );
        expect([...new Set(origins)]).toEqual([site.server.url]);
      },
      400_000,
    );
  });
});
