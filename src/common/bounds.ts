/** Hard bounds on what enters the system. docs/limits.md explains each. */
export const BOUNDS = {
  /** A tenant, or the id of a ticket, principal or approver. */
  idBytes: 128,
  /** Mail programs write long message ids. */
  messageIdBytes: 998,
  scopes: 100,
  messageBytes: 256 * 1024,
  contextBytes: 64 * 1024,
  /** A note, evidence, edited arguments or a reply, on a signed order. */
  commandDetailBytes: 256 * 1024,
  unreadMessages: 100,
  modelAnswerBytes: 1024 * 1024,
  callsPerStep: 64,
  /** Facts and action outputs, and the most that `budget.resultBytes` may allow a lookup. */
  toolResultBytes: 1024 * 1024,
  nesting: 32,
  pageSize: 200,
} as const;
