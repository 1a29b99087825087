import { CUSTOMER } from '../../common/identity.ts';
import type { ApprovalRequest } from '../../core/journal/view-types.ts';

export const shellWord = (word: string) =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

/** A command to paste, in the form that works where this one was started. */
export function commandLine(...words: string[]): string {
  const inCheckout = process.env.npm_package_name === 'countersign';
  return [inCheckout ? 'npm run -s cli --' : 'npx countersign', ...words.map(shellWord)].join(' ');
}

/** One command for each role that still has to sign. */
export function approvalCommands({ id, missing, needs }: ApprovalRequest): string[] {
  return missing.map(({ role }) => {
    const signer = role === CUSTOMER ? ['--as-customer'] : ['--role', role];
    const command = commandLine('approvals', 'approve', id, ...signer);
    const takesSeveral = needs.some((need) => need.role === role && need.count > 1);
    return takesSeveral ? `${command}   # each person with their own --as NAME` : command;
  });
}
