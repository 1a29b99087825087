/** Hard bounds on what enters the system. docs/limits.md explains each. */
export const BOUNDS = {
  /** A tenant, or the id of a ticket, principal or approver. */
  idBytes: 128,
  /** Mail programs write long message ids. */
  messageIdBytes: 998,
  scopes: 100,
  messageBytes: 256 * 1024,
  contextBytes: 64 * 1024,
  /** A note, evidence, edited arguments or a reply, on a signed command. */
  commandDetailBytes: 256 * 1024,
  unreadMessages: 100,
  /** A larger input waits in the database, so that no number of them can outgrow a workflow's history. */
  signalBytes: 8 * 1024,
  attachmentBytes: 5 * 1024 * 1024,
  attachmentsPerMessage: 10,
  attachmentBytesPerMessage: 15 * 1024 * 1024,
  attachmentBytesPerTicket: 100 * 1024 * 1024,
  attachmentNameBytes: 255,
  /** What the backend tells a ticket in one fact. */
  factBytes: 16 * 1024,
  ratingCommentBytes: 4 * 1024,
  modelAnswerBytes: 1024 * 1024,
  callsPerStep: 64,
  /** Facts and action outputs, and the most that `budget.resultBytes` may allow a lookup. */
  toolResultBytes: 1024 * 1024,
  nesting: 32,
  pageSize: 200,
} as const;
