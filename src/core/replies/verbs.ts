// The English that the check of claims knows. An agent's own actions add their verbs to it.

const KINDS = {
  refund: 'refund reimburse repay repaid credited reversed',
  charge: 'charge bill debited deduct',
  cancel: 'cancel cancellation void terminate stopped unsubscribe',
  return: 'return',
  change:
    'change update modify modification exchange swap switch replace replacement adjust amend correct edit upgrade downgrade reset redirect',
  send: 'send sent emailed mailed forward resend resent notify share',
  remove: 'remove removal delete deletion erase waive',
  add: 'add',
  book: 'book reserve reservation schedule reschedule rebook',
  transfer: 'transfer escalate escalation wired',
  activate: 'activate reactivate enable unlock unblock restore renew extend',
  close: 'close deactivate disable lock block suspend freeze frozen froze',
};

/** They say that something was done, and leave it to the nouns around them to say what. */
const DOING =
  'process complete done finish finalize finalise handle approve issue execute accept arrange sort';
/** As `DOING`, but too common to be a claim without such a noun. */
const WEAK = 'made placed apply put given gave paid ship confirm create save';
/** True as soon as the action waits for its approver. */
const ASKING = 'request submit initiate start raise file open log';

/** Crude, but equal for `cancel`, `cancelled` and `cancels`, which is all that is needed. */
function stem(word: string): string {
  return word
    .replace(/(?<=..)ie[ds]$/, 'y')
    .replace(/(?<=...)(ing|ed|(?<!s)s)$/, '')
    .replace(/e$/, '')
    .replace(/(.)\1$/, '$1');
}

export function wordsOf(text: string): string[] {
  const spaced = text.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase();
  return spaced.match(/[a-z]+/g) ?? [];
}

export const stemsOf = (text: string): string[] => [
  ...new Set(wordsOf(text).flatMap((word) => (word.length > 2 ? stem(word) : []))),
];

const setOf = (words: string) => new Set(words.split(' ').map(stem));
const ROLES = { doing: setOf(DOING), weak: setOf(WEAK), asking: setOf(ASKING) };

/** Records and replies name some states differently: an order that is `shipped` "was sent". */
export const STATE_KINDS: ReadonlyMap<string, string> = new Map([
  ['shipped', 'send'],
  ['dispatched', 'send'],
  ['delivered', 'send'],
]);

export function roleOf(verb: string): keyof typeof ROLES | undefined {
  return (['doing', 'weak', 'asking'] as const).find((role) => ROLES[role].has(stem(verb)));
}

// A word listed in its past form counts in that form alone: "credited" is a refund, a "credit card" is not.
const KNOWN = Object.entries(KINDS).flatMap(([kind, words]) =>
  words.split(' ').map((word) => [word.endsWith('ed') ? word : stem(word), kind] as const),
);

/** The kind of action that a word names, if any. */
export type KindOf = (word: string) => string | undefined;

export function vocabulary(tools: readonly { name: string; description: string }[]): KindOf {
  const own = tools
    .flatMap(({ name, description }) => {
      const [verb = '', ...nouns] = wordsOf(name);
      // `issueVoucher` is known by what it gives.
      return [verb, wordsOf(description)[0], verb === 'send' || roleOf(verb) ? nouns.at(-1) : undefined];
    })
    .flatMap((word) => (word && word.length > 2 && !roleOf(word) ? [[stem(word), stem(word)] as const] : []));
  const kinds = new Map([...own, ...KNOWN]);
  return (word) => kinds.get(word) ?? kinds.get(stem(word));
}

export const kindsIn = (text: string, kindOf: KindOf): string[] => [
  ...new Set(wordsOf(text).flatMap((word) => kindOf(word) ?? [])),
];
