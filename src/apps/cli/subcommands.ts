import { userInfo } from 'node:os';
import { type Command, Option } from 'commander';
import type { ListOptions, SigningOptions } from '../../client/api.ts';
import type { Duration } from '../../common/duration.ts';
import { CountersignError } from '../../common/errors.ts';
import type { TicketRef } from '../../common/identity.ts';
import { commaList } from '../../common/text.ts';
import { duration, integer, jsonOption } from './options.ts';

// The kinds of subcommand that talk to a deployment, each with the flags that all of its kind share.

export interface ReadFlags {
  json?: boolean;
}

export const reading = (parent: Command, usage: string, description: string) =>
  parent.command(usage).description(description).addOption(jsonOption());

export interface ListFlags extends ReadFlags {
  tenant?: string[];
  limit?: number;
  cursor?: string;
}

export const listing = (parent: Command, description: string) =>
  reading(parent, 'list', description)
    .option('--tenant <tenants>', 'only these tenants, comma-separated', commaList)
    .option('--limit <count>', 'the size of a page (default: 50)', integer(1))
    .option('--cursor <cursor>', 'go on after an earlier page');

export const listOptions = ({ tenant, limit, cursor }: ListFlags): ListOptions => ({
  tenants: tenant,
  limit,
  cursor,
});

export interface WriteFlags extends ReadFlags {
  timeout?: Duration;
}

export const writing = (parent: Command, usage: string, description: string) =>
  reading(parent, usage, description).option(
    '--timeout <duration>',
    'how long to wait for a worker before saying "queued" (default: 5s)',
    duration,
  );

export interface CommandFlags extends WriteFlags {
  as?: string;
  role: string[];
}

export const asOption = () =>
  new Option('--as <person>', 'your name in the record (default: your user name)').env('COUNTERSIGN_USER');

/** A subcommand that signs with this machine's key, in a named person's name. */
export const signing = (parent: Command, usage: string, description: string) =>
  writing(parent, usage, description)
    .addOption(asOption())
    .addOption(
      new Option('--role <roles>', 'the roles that you sign in, comma-separated')
        .env('COUNTERSIGN_ROLES')
        .argParser(commaList)
        .default(['support'], 'support'),
    );

export function signingOptions(flags: CommandFlags, { tenant }: Pick<TicketRef, 'tenant'>): SigningOptions {
  return { approver: { kind: 'staff', tenant, id: personOf(flags), roles: flags.role }, wait: flags.timeout };
}

export function personOf(flags: { as?: string }): string {
  try {
    return flags.as ?? userInfo().username;
  } catch (cause) {
    throw new CountersignError('invalid_input', 'This account has no user name: give --as', { cause });
  }
}
