export type { SlackUser } from './clicks.ts';
export { startSlack } from './start.ts';
export type { SlackApprovals, SlackOptions } from './start.ts';
