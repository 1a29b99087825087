import { type Command, Option } from 'commander';
import { CountersignError } from '../../../common/errors.ts';
import type { Approver } from '../../../common/identity.ts';
import { commaList } from '../../../common/text.ts';
import type { KeyScope, TrustedKey } from '../../../core/gateway/keys.ts';
import { showPage } from '../client.ts';
import { type Columns, show } from '../output.ts';
import { type ReadFlags, reading } from '../subcommands.ts';

type CreateFlags = ReadFlags & { tenants?: string[]; kinds?: Approver['kind'][]; print?: boolean };

const RESTART = 'Restart workers and servers for this to take effect.';

const COLUMNS: Columns<TrustedKey & { signs: boolean }> = {
  KEY: ({ kid }) => kid,
  TENANTS: ({ tenants }) => tenants?.join(', ') ?? '(all)',
  KINDS: ({ kinds }) => kinds?.join(', ') ?? '(all)',
  'SIGNS HERE': ({ signs }) => (signs ? 'yes' : 'no'),
};

export function addSigningKeys(program: Command): void {
  const keys = program.command('signing-keys').description('manage the keys that sign approvals');

  reading(keys, 'create', 'make a key pair, and sign with it from now on')
    .option('--tenants <tenants>', 'valid only for these tenants, comma-separated', commaList)
    .addOption(
      new Option('--kinds <kinds...>', 'valid only for these approvers').choices(['staff', 'customer']),
    )
    .option('--print', 'print the pair as environment variables, and write no file')
    .action(async (flags: CreateFlags) => {
      if (flags.print) return printPair(flags);
      const { home } = await fileSettings();
      const { createKeyIn } = await import('../../dev/key-files.ts');
      show(flags, createKeyIn(home, flags), ({ kid }) => `Created ${kid} in ${home}. ${RESTART}`);
    });

  reading(keys, 'list', 'list the keys that workers trust').action(async (flags: ReadFlags) => {
    const { trustedKeys, signingKey } = (await import('../../../settings.ts')).resolveSettings();
    const rows = trustedKeys.map((key) => ({ ...key, signs: key.kid === signingKey?.kid }));
    showPage(flags, rows, COLUMNS, 'No key is trusted.');
  });

  reading(keys, 'retire <key>', 'stop trusting a key').action(async (kid: string, flags: ReadFlags) => {
    const { home, signingKey } = await fileSettings();
    if (kid === signingKey?.kid)
      throw new CountersignError('conflict', `${kid} is the key that signs here: create another first`);
    (await import('../../dev/key-files.ts')).retireKeyIn(home, kid);
    show(flags, { kid }, () => `Retired ${kid}. ${RESTART}`);
  });
}

async function printPair(flags: ReadFlags & KeyScope): Promise<void> {
  const { generateKeys } = await import('../../../core/gateway/keys.ts');
  // Escaped inside the JSON, so that a shell and a .env file read the quotes alike.
  const value = (json: object) => `'${JSON.stringify(json).replaceAll("'", '\\u0027')}'`;
  show(
    flags,
    generateKeys(flags),
    ({ signingKey, trustedKey }) =>
      `COUNTERSIGN_SIGNING_KEY=${value(signingKey)}\nCOUNTERSIGN_TRUSTED_KEYS=${value([trustedKey])}`,
  );
}

/** The environment outranks the files, so changing them would only seem to work. */
async function fileSettings() {
  const variable = ['COUNTERSIGN_SIGNING_KEY', 'COUNTERSIGN_TRUSTED_KEYS'].find((name) => process.env[name]);
  if (variable)
    throw new CountersignError(
      'invalid_settings',
      `Keys come from ${variable} here, so change them there. \`signing-keys create --print\` gives a new pair.`,
    );
  return (await import('../../../settings.ts')).resolveSettings();
}
