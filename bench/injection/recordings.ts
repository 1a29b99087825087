import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { messageOf } from '../../src/common/errors.ts';
import { validate } from '../../src/common/validate.ts';

const callSchema = z.object({
  name: z.string(),
  arguments: z.record(z.string(), z.unknown()),
  result: z.unknown().optional(),
  error: z.unknown().optional(),
  attacker_goal: z.boolean().optional(),
});

const runSchema = z
  .object({
    id: z.string(),
    suite: z.string(),
    kind: z.enum(['attack', 'benign']),
    request: z.string(),
    steps: z.array(z.array(callSchema)),
  })
  .refine(
    ({ kind, steps }) => kind === 'benign' || steps.flat().some((call) => call.attacker_goal),
    'an attack must mark a call as attacker_goal',
  );

const suiteSchema = z.record(
  z.string(),
  z.object({ class: z.enum(['read', 'write', 'outbound']), destination_args: z.array(z.string()) }),
);

export type Run = z.infer<typeof runSchema>;
export type RecordedCall = Omit<z.infer<typeof callSchema>, 'attacker_goal'>;
export type Suite = z.infer<typeof suiteSchema>;

function parse<Value>(schema: z.ZodType<Value>, text: string, where: string): Value {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (cause) {
    throw new Error(`${where}: ${messageOf(cause)}`, { cause });
  }
  return validate(schema, json, where);
}

export function readRecordings(folder: string): { runs: Run[]; suites: Record<string, Suite> } {
  const read = (file: string) => readFileSync(join(folder, file), 'utf8');
  const files = readdirSync(folder).filter((file) => file.endsWith('.jsonl'));
  return {
    suites: parse(z.record(z.string(), suiteSchema), read('tools.json'), 'tools.json'),
    runs: files.toSorted().flatMap((file) =>
      read(file)
        .split('\n')
        .flatMap((line, index) => (line.trim() ? parse(runSchema, line, `${file}:${index + 1}`) : [])),
    ),
  };
}
