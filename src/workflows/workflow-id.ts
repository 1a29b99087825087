import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** The longest id that a Temporal cluster on Postgres takes. */
export const LONGEST_ID_BYTES = 255;

/** Users' workflows call this too, so it hashes without Node's `crypto`. */
export function workflowIdOf(taskQueue: string, ticketKey: string): string {
  const id = `${taskQueue}/${ticketKey}`;
  return utf8ToBytes(id).length <= LONGEST_ID_BYTES
    ? id
    : `${taskQueue}/${bytesToHex(sha256(utf8ToBytes(ticketKey)))}`;
}

/** A worker that dies inside a workflow task holds its ticket for this long. */
export const WORKFLOW_TASK_TIMEOUT = '5s';
