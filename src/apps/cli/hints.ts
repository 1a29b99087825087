import type { ApprovalRequest } from '../../core/journal/view-types.ts';

export const shellWord = (word: string) =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

/** A command to paste, in the form that works where this one was started. */
export function commandLine(...words: string[]): string {
  const inCheckout = process.env.npm_package_name === 'countersign';
  return [inCheckout ? 'npm run -s cli --' : 'npx countersign', ...words.map(shellWord)].join(' ');
}

/** One command for each role that the request needs. */
export function approvalCommands({ id, needs }: ApprovalRequest): string[] {
  const signer = (role: string) => (role === 'customer' ? ['--as-customer'] : ['--role', role]);
  return needs.map(({ role }) => commandLine('approvals', 'approve', id, ...signer(role)));
}
