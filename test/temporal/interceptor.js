import { upsertMemo } from '@temporalio/workflow';

/** A workflow interceptor, as a team might have on all its workers. */
export const interceptors = () => ({
  inbound: [{ execute: (input, next) => (upsertMemo({ team: 'support' }), next(input)) }],
});
