import type { Json } from '../common/json.ts';
import type { Awaitable } from './context.ts';
import type { Tools } from './tools.ts';

/** A fresh fake of what an agent's tools talk to. Each scenario gets its own. */
export interface Sandbox {
  /** The agent's tools, built on the fake. */
  tools: Tools;
  /** What has changed since the sandbox was made. */
  world?(): Awaitable<Json>;
}
