import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { Command } from 'commander';
import type { TicketSelection } from '../../../operations/audit/tickets.ts';
import type { Finding } from '../../../operations/audit/verify.ts';
import { CountersignError, isCountersignError, messageOf, property } from '../../../common/errors.ts';
import type { Settings } from '../../../settings.ts';
import type { Store } from '../../../store/store.ts';
import { jsonOption } from '../options.ts';
import { note, print, show } from '../output.ts';
import { startTime } from '../period.ts';
import { printStream } from '../print-stream.ts';
import { describeFinding, describeVerdict } from '../render/verification.ts';
import { withStore } from '../with-store.ts';

type VerifyFlags = { keys?: string; sealKeys?: string; checkpoint?: string; json?: boolean };

const STATUS = { sound: 0, violation: 1, incomplete: 3 } as const;
/** Of each kind, so that a flood of gaps cannot bury a violation. All are counted. */
const MOST_FINDINGS = 1000;

export function addAudit(program: Command): void {
  const audit = program.command('audit').description('export the sealed audit trail, and verify one offline');
  withTicketFilter(audit.command('export'))
    .description('write the audit trail to stdout as JSON Lines: ids, digests and signatures, no content')
    .option('--checkpoint <file>', 'with a filter: add the proof that the record extends this checkpoint')
    .action(exportTrail);
  audit
    .command('verify')
    .description('check a log. Exits 0 if sound, 1 on a violation, 2 if it is no log, 3 if it is incomplete')
    .argument('<file>', 'the log, or - for stdin')
    .option('--keys <file>', 'check signatures too, against these public keys (trusted-keys.json)')
    .option('--checkpoint <file>', 'one that you kept, which the log must extend')
    .option('--seal-keys <file>', 'the public keys that may seal the record, one on each line')
    .addOption(jsonOption())
    .action(verify);
  audit
    .command('checkpoint')
    .description('print a signed checkpoint of the whole record, to keep somewhere else')
    .action(async () => print((await latest()).trimEnd()));
  audit.command('new-key').description('print a new key for COUNTERSIGN_SEAL_KEY').action(newKey);
}

export const withTicketFilter = (command: Command) =>
  command
    .option('--tenant <tenant>', "only this tenant's tickets")
    .option('--ticket <id>', 'only tickets with this id')
    .option('--agent <name>', "only this agent's tickets")
    .option(
      '--since <time>',
      'only tickets that changed since then: 7d, or an ISO 8601 date in UTC',
      startTime,
    );

async function exportTrail({
  checkpoint,
  ...filter
}: TicketSelection & { checkpoint?: string }): Promise<void> {
  const { exportAudit } = await import('../../../operations/audit/export.ts');
  const kept = await readIfGiven(checkpoint, keptCheckpoint);
  await withStore(async (store, settings) => {
    const signer = await signerFor(store, settings);
    await printStream(exportAudit(store, filter, { signer, kept }));
  });
}

async function latest(): Promise<string> {
  const { sealAll } = await import('../../../operations/audit/sealer.ts');
  const { latestCheckpoint } = await import('../../../store/seals.ts');
  return withStore(async (store, settings) => {
    const signer = await signerFor(store, settings);
    if (signer) await sealAll(store, signer);
    return (await latestCheckpoint(store.db)) ?? '';
  });
}

async function signerFor({ db }: Store, settings: Settings) {
  const signer = await (await import('../../../operations/audit/sealer.ts')).commandSigner(db, settings);
  if (!signer) note("COUNTERSIGN_SEAL_KEY is not set here, so this ends at the workers' latest checkpoint.");
  return signer;
}

async function newKey(): Promise<void> {
  const { newSealKey, sealSigner } = await import('../../../operations/seal/key.ts');
  const key = newSealKey();
  print(key);
  note(`Its public half, for auditors: ${sealSigner(key).publicKey}`);
}

async function verify(file: string, flags: VerifyFlags): Promise<void> {
  const { verifyLog } = await import('../../../operations/audit/verify.ts');
  const trust = {
    checkSignatures: await readIfGiven(flags.keys, signatureCheck),
    sealKeys: await readIfGiven(flags.sealKeys, sealKeys),
    kept: await readIfGiven(flags.checkpoint, keptCheckpoint),
  };
  const findings: Finding[] = [];
  const shown = { violation: 0, incomplete: 0 };
  const onFinding = (finding: Finding) => {
    if (++shown[finding.kind] > MOST_FINDINGS) return;
    if (flags.json) findings.push(finding);
    else print(describeFinding(finding));
  };
  const input = file === '-' ? process.stdin : createReadStream(file);
  const result = await verifyLog(input, { onFinding, ...trust }).catch(unreadable(file));
  show(flags, { ...result, findings }, describeVerdict);
  process.exitCode = STATUS[result.verdict];
}

async function readIfGiven<Value>(file: string | undefined, parse: (text: string) => Promise<Value>) {
  if (file === undefined) return undefined;
  return readFile(file, 'utf8')
    .then((text) => parse(text.trim().replaceAll('\r\n', '\n')))
    .catch(unreadable(file));
}

async function signatureCheck(text: string) {
  return (await import('../../../operations/audit/signatures.ts')).signatureChecker(JSON.parse(text));
}

async function sealKeys(text: string): Promise<string[]> {
  const { isPublicKey } = await import('../../../operations/seal/note.ts');
  const keys = text.split(/\s+/);
  const wrong = keys.findIndex((key) => !isPublicKey(key));
  if (wrong < 0) return keys;
  throw new CountersignError('invalid_input', `key ${wrong + 1} is not the public half of a seal key`);
}

async function keptCheckpoint(text: string) {
  const checkpoint = (await import('../../../operations/seal/checkpoint.ts')).openCheckpoint(`${text}\n`);
  if (checkpoint) return checkpoint;
  throw new CountersignError('invalid_input', 'is not a checkpoint as `audit checkpoint` prints it');
}

/** Status 1 means a violation, so a file that cannot be read must not end with it. */
const unreadable =
  (file: string) =>
  (error: unknown): never => {
    if (!isCountersignError(error) && !(error instanceof SyntaxError) && !property(error, 'syscall'))
      throw error;
    throw new CountersignError('invalid_input', `${file === '-' ? 'stdin' : file}: ${messageOf(error)}`);
  };
