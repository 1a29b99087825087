import type { Duration } from '../common/duration.ts';
import type { Deployment } from './deployment.ts';
import type { AttemptContext } from './sandboxed.ts';

/** What it takes to play an approver or the backend in an attempt. */
export interface Participant extends AttemptContext {
  deployment: Deployment;
  /** How long to wait for a worker's answer. */
  wait: Duration;
}
