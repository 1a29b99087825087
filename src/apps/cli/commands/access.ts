import { type Command, Option } from 'commander';
import type { Duration } from '../../../common/duration.ts';
import { commaList } from '../../../common/text.ts';
import type { ApiKeys } from '../../server/access/api-keys.ts';
import type { Logins } from '../../server/access/logins.ts';
import type { Tenants } from '../../server/contract.ts';
import { duration, jsonOption, port } from '../options.ts';
import { note, show, table } from '../output.ts';
import { serverOrigin } from '../server-origin.ts';
import { withStore } from '../with-store.ts';

type Flags<Own> = Own & { tenants: Tenants; expires?: Duration; json?: boolean };

const tenantsOption = () =>
  new Option('--tenants <list>', "comma-separated, or '*' for every tenant")
    .argParser((text): Tenants => (commaList(text).includes('*') ? 'all' : commaList(text)))
    .makeOptionMandatory();

export function addAccess(program: Command): void {
  addLogins(program);
  addApiKeys(
    program.command('api-keys').description('manage the keys with which backends call the HTTP API'),
  );
}

function addLogins(program: Command): void {
  program
    .command('login')
    .description('print a link that signs one person in to the console, once')
    .argument('<id>', 'who they are in signatures and the audit trail')
    .requiredOption('--roles <list>', 'comma-separated', commaList)
    .addOption(tenantsOption())
    .option('--name <name>', 'how the console greets them')
    .option('--expires <duration>', 'how long the link stays usable (default: 15m)', duration)
    .option(
      '--port <port>',
      "the server's port on this machine (default: that of `dev`, $PORT or 8080)",
      port,
    )
    .option('--public-url <origin>', "the server's origin, if it is elsewhere")
    .addOption(jsonOption())
    .action(
      async (
        id: string,
        flags: Flags<{ roles: string[]; name?: string; port?: number; publicUrl?: string }>,
      ) => {
        const { roles, tenants, name, expires } = flags;
        const origin = await serverOrigin(flags);
        const link = await withLogins((logins) => logins.link({ id, name, roles, tenants, expires }, origin));
        show(flags, { link }, () => link);
      },
    );

  program
    .command('logout')
    .description("end all of one person's sessions and unused links")
    .argument('<id>')
    .addOption(jsonOption())
    .action(async (id: string, flags: { json?: boolean }) => {
      const ended = await withLogins((logins) => logins.endAll(id));
      show(flags, { ended }, () => `Sessions and links ended: ${ended}`);
    });
}

function addApiKeys(keys: Command): void {
  keys
    .command('create')
    .description('make a key, and print its secret this once')
    .argument('<name>', 'what it is for')
    .addOption(tenantsOption())
    .requiredOption('--scopes <list>', 'the scopes that it may give a principal, comma-separated', commaList)
    .option('--relay', "let a helpdesk relay its staff's replies, notes and the like, and never an approval")
    .option('--expires <duration>', 'default: never', duration)
    .addOption(jsonOption())
    .action(async (name: string, { json, ...grants }: Flags<{ scopes: string[]; relay?: boolean }>) => {
      const key = await withApiKeys((apiKeys) => apiKeys.create({ name, ...grants }));
      show({ json }, key, () => key.secret);
      note(`Made ${key.id}. Only its hash is stored, so keep the secret now.`);
    });

  keys
    .command('list')
    .description('list the keys, without their secrets')
    .addOption(jsonOption())
    .action(async (flags: { json?: boolean }) =>
      show(flags, { items: await withApiKeys((apiKeys) => apiKeys.list()) }, ({ items }) =>
        table([
          ['ID', 'NAME', 'STATUS', 'TENANTS', 'SCOPES', 'RELAY', 'CREATED', 'EXPIRES'],
          ...items.map(({ id, name, status, tenants, scopes, relay, createdAt, expiresAt }) => {
            const covered = tenants === 'all' ? '*' : tenants.join(',');
            return [id, name, status, covered, scopes.join(','), relay ? 'yes' : 'no', createdAt, expiresAt];
          }),
        ]),
      ),
    );

  keys
    .command('revoke')
    .description('refuse a key from now on, in every server')
    .argument('<id>', 'as `api-keys list` shows it')
    .addOption(jsonOption())
    .action(async (id: string, flags: { json?: boolean }) => {
      await withApiKeys((apiKeys) => apiKeys.revoke(id));
      show(flags, { revoked: id }, () => `Revoked ${id}`);
    });
}

async function withApiKeys<Result>(work: (apiKeys: ApiKeys) => Promise<Result>): Promise<Result> {
  const { ApiKeys } = await import('../../server/access/api-keys.ts');
  return withStore(({ db }, settings) => work(new ApiKeys(db, settings)));
}

async function withLogins<Result>(work: (logins: Logins) => Promise<Result>): Promise<Result> {
  const { Logins } = await import('../../server/access/logins.ts');
  return withStore(({ db }, settings) => work(new Logins(db, settings)));
}
