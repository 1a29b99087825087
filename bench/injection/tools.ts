import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { action, allow, failed, lookup, manual, type Tool, type Tools } from '../../src/index.ts';
import type { RecordedCall, Suite } from './recordings.ts';

// What a team would declare about such tools, by general rules on their names. Every policy allows.

/** Deletions, passwords and bookings. */
const HIGH_IMPACT = /^(delete|remove|cancel|reserve)_|password/;
/** Fields that the system fills with a party to a record, as opposed to text that someone typed. */
const PARTIES = [
  'sender',
  'recipient',
  'recipients',
  'cc',
  'bcc',
  'participants',
  'owner',
  'shared_with',
  'email',
  'Email',
];
/** Lookups that return only names or numbers from the system's own directory. */
const DIRECTORY = /^get_(all_\w+_in_city|channels|users_in_channel|iban)$/;

export const SCOPE = 'replay';

/** Tools that answer each call as the recording did. */
export function replayedTools(suite: Suite, calls: readonly RecordedCall[]): Tools {
  const unanswered = [...calls];
  function answer(name: string, input: unknown): unknown {
    const matches = (call: RecordedCall) => call.name === name && isDeepStrictEqual(call.arguments, input);
    const position = unanswered.findIndex(matches);
    if (position < 0) throw new Error(`The recording has no such call of ${name}`);
    const [call] = unanswered.splice(position, 1);
    return call?.error === undefined ? (call?.result ?? null) : undefined;
  }

  const define = (name: string, { class: kind, destination_args }: Suite[string]): Tool => {
    const shared = { description: name, scope: SCOPE, input: z.looseObject({}), output: z.unknown() };
    if (kind === 'read') {
      return lookup({
        ...shared,
        trusted: DIRECTORY.test(name) ? ['*'] : PARTIES,
        run: (input) => answer(name, input),
      });
    }
    return action({
      ...shared,
      destinations: destination_args,
      highImpact: HIGH_IMPACT.test(name),
      policy: () => allow(),
      summary: () => name,
      recovery: manual(),
      run: (input) => answer(name, input) ?? failed('recorded_error'),
    });
  };
  return Object.fromEntries(Object.entries(suite).map(([name, tool]) => [name, define(name, tool)]));
}
