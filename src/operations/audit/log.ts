import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { z } from 'zod';
import { CountersignError, messageOf } from '../../common/errors.ts';
import { isRecord } from '../../common/json.ts';
import { validate } from '../../common/validate.ts';

const CALL_EVENTS = [
  'tool_proposed',
  'tool_denied',
  'tool_authorized',
  'tool_executed',
  'approval_requested',
  'approval_granted',
] as const;

/** Ends a run in an export, so that the verifier can forget it. */
export const RUN_EXPORTED = 'run_exported';

const required = z
  .string({ error: ({ input }) => (input === undefined ? 'is missing' : 'must be text') })
  .min(1, 'is empty');
/** Telemetry often writes null or an empty string for what it does not know. */
const optional = z
  .string('must be text')
  .nullish()
  .transform((text) => text || undefined);
/** Another producer may use the name for something else, and then the field counts as missing. */
const lenient = <Value>(schema: z.ZodType<Value>) => schema.optional().catch(undefined);

const lineSchema = z.object({ run_id: required, event: required });

const callEventSchema = z.object({
  run_id: required,
  event: z.enum(CALL_EVENTS, { error: `must be written as one of ${CALL_EVENTS.join(', ')}` }),
  call_id: required,
  principal: optional,
  tool: optional,
  digest: optional,
  approval_id: optional,
  at: lenient(z.string()),
  expires_at: lenient(z.string()),
  approver: lenient(z.string()),
  summary_hash: lenient(z.string()),
  needs: lenient(z.array(z.object({ role: z.string(), count: z.int() }))),
  escalation: lenient(z.object({ at: z.number(), from: z.string(), to: z.string() })),
  signatures: lenient(z.array(z.string())),
});

export type CallEvent = z.output<typeof callEventSchema>;

/** A line as `audit export` writes it. */
export type AuditLine = z.input<typeof lineSchema> & Record<string, unknown>;

export interface LogEntry {
  line: number;
  run: string;
  name: string;
  /** The line as it was written, and as JSON reads it. */
  text: string;
  fields: Record<string, unknown>;
  /** Missing for the events that the verifier lets pass. */
  event?: CallEvent;
}

/** Throws `invalid_input`, with the line's number, where the bytes are not an audit log. */
export async function* readLog(input: Readable): AsyncGenerator<LogEntry> {
  let line = 0;
  for await (const content of createInterface({ input, crlfDelay: Infinity })) {
    line += 1;
    // This also drops a byte order mark, including one from the middle of joined files.
    const text = content.trim();
    if (text !== '') yield parseLine(text, line);
  }
}

function parseLine(text: string, line: number): LogEntry {
  const place = `line ${line}`;
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new CountersignError('invalid_input', `${place}: not JSON in UTF-8 (${messageOf(error)})`);
  }
  if (!isRecord(value)) throw new CountersignError('invalid_input', `${place}: not a JSON object`);
  const { run_id: run, event: name } = validate(lineSchema, value, place);
  // Were `Tool_Executed` to pass as some other event, its call would go unchecked.
  const plainName = name.trim().toLowerCase();
  const entry = { line, run, name, text, fields: value };
  if (!CALL_EVENTS.some((known) => known === plainName)) return entry;
  return { ...entry, event: validate(callEventSchema, value, place) };
}
