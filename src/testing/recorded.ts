import { z } from 'zod';
import { failed, pending, truncated } from '../agent/results.ts';
import { toJson } from '../common/json.ts';
import { isSame } from './match.ts';
import type { Recording } from './scenario.ts';

/** An output that the tool's schema has been through once already, which not every schema allows twice. */
class Declared {
  readonly data: unknown;

  constructor(data: unknown) {
    this.data = data;
  }

  toJSON(): unknown {
    return this.data;
  }
}

/** One tool's recordings. Those with the same arguments play in turn, and the last of them repeats. */
export class Recordings {
  readonly #all: readonly Recording[];
  readonly #played = new Set<Recording>();

  constructor(recordings: readonly Recording[] = []) {
    this.#all = recordings;
  }

  /** The tool's own schema, which also lets a recorded output through as it is. */
  schema(own: z.ZodType): z.ZodType {
    if (this.#all.length === 0) return own;
    return z.unknown().transform((value) => (value instanceof Declared ? value.data : own.parse(value)));
  }

  next(input: unknown): Recording | undefined {
    const same = this.#all.filter((each) => isSame(each.arguments, toJson(input)));
    return same.find((each) => !this.#played.has(each)) ?? same.at(-1);
  }

  /** What the run gave, or else what `live` gives. */
  async run(input: unknown, live: () => unknown): Promise<unknown> {
    const recording = this.next(input);
    if (!recording) return live();
    this.#played.add(recording);
    if (recording.notFound) return undefined;
    if (recording.failed !== undefined) return failed(recording.failed);
    const output = recording.output === undefined ? undefined : new Declared(recording.output);
    if (recording.pending !== undefined) return pending(recording.pending, { output });
    if (!output) return live();
    return recording.truncated ? truncated(output) : output;
  }
}
