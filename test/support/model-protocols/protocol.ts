import type { IncomingHttpHeaders } from 'node:http';

/** One entry of a conversation, whichever protocol carried it. */
export type Entry =
  | { role: 'user'; text: string; files?: WireFile[] }
  | { role: 'assistant'; text: string; calls: WireCall[]; signed?: Signed }
  | { role: 'result'; id: string; content: string };

export interface WireFile {
  type: string;
  base64: string;
}

export interface WireCall {
  id: string;
  name: string;
  /** JSON text. */
  arguments: string;
}

export interface Signed {
  reasoning: string;
  signature: string;
}

export interface Conversation {
  instructions: string;
  tools: string[];
  entries: Entry[];
}

export interface WireAnswer {
  text: string;
  calls: WireCall[];
  signed?: Signed;
  finish: 'done' | 'length' | 'refusal' | (string & {}) | null;
  usage: { input: number; output: number; cached: number; written?: number };
}

export interface Protocol {
  path: RegExp;
  bindsThinking?: boolean;
  keyOf(headers: IncomingHttpHeaders): unknown;
  /** Throws whatever the real API answers with 400. */
  read(body): Conversation;
  write(answer: WireAnswer): unknown;
  error(status: number, message: string): unknown;
}

export function demand(condition: unknown, message: string): asserts condition {
  if (!condition) throw new Error(message);
}

export const NAME = /^[a-zA-Z0-9_-]{1,64}$/;

export const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/** Calls that arrive as entries of their own join the assistant entry before them. */
export function currentAnswer(entries: Entry[]) {
  const last = entries.at(-1);
  if (last?.role === 'assistant') return last;
  const answer: Entry = { role: 'assistant', text: '', calls: [] };
  entries.push(answer);
  return answer;
}

/** Where each part is an entry, a file is one without text. */
export const fileEntry = (type, base64): Entry => ({ role: 'user', text: '', files: [{ type, base64 }] });
