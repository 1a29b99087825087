import { randomBytes } from 'node:crypto';
import type { Command } from 'commander';
import { CountersignError } from '../../../common/errors.ts';
import { cipherFor, keyIdOf } from '../../../store/cipher.ts';
import { jsonOption } from '../options.ts';
import { print, show } from '../output.ts';
import { withStore } from '../with-store.ts';

export function addEncryption(program: Command): void {
  const encryption = program
    .command('encryption')
    .description('make and rotate the keys that encrypt content');

  encryption
    .command('new-key')
    .description('print a key for COUNTERSIGN_ENCRYPTION_KEYS')
    .action(() => print(randomBytes(32).toString('base64')));

  encryption
    .command('rotate')
    .description('put the whole journal under the first key, so that the others can be retired')
    .addOption(jsonOption())
    .action(async (flags: { json?: boolean }) => {
      const cipher = await currentCipher();
      const { renewRuns, reseal } = await import('../../../operations/privacy/rotate.ts');
      const { Signals } = await import('../../../client/signals.ts');
      const signals = new Signals((await import('../../../settings.ts')).resolveSettings());
      const moved = await withStore(async ({ db }) => ({
        resealed: await reseal(db, cipher),
        renewed: await renewRuns(db, signals),
      })).finally(() => signals.close());
      show(
        flags,
        moved,
        () =>
          `Events and attachments moved to the first key: ${moved.resealed}.\nOpen tickets asked to start a new run: ${moved.renewed}.`,
      );
    });

  encryption
    .command('read-error <sealed>')
    .description("print the encrypted `error` of a worker's log line")
    .action(async (sealed: string) => {
      if (!keyIdOf(sealed)) throw new CountersignError('invalid_input', 'That is not an encrypted error');
      print((await currentCipher()).open(sealed, 'log'));
    });
}

async function currentCipher() {
  const settings = (await import('../../../settings.ts')).resolveSettings();
  const cipher = cipherFor(settings.encryptionKeys);
  if (!cipher) throw new CountersignError('invalid_settings', 'Set COUNTERSIGN_ENCRYPTION_KEYS first');
  return cipher;
}
