import { z } from 'zod';
import type { Config } from '../../agent/config.ts';
import type { ListRecords } from '../../agent/records.ts';
import { CountersignError, isCountersignError, messageOf } from '../../common/errors.ts';
import { moneySchema } from '../../common/money.ts';
import { validate } from '../../common/validate.ts';

const recordSchema = z.object({
  id: z.string().min(1),
  money: moneySchema,
  status: z.enum(['committed', 'pending', 'failed']),
  effect: z.string().optional(),
  at: z.number().optional(),
});

/** The books of every provider that the config's actions can list, or of those behind the named tools. */
export function toolRecords(
  config: Config,
  names?: readonly string[],
): { list: ListRecords; tools: string[] } {
  const listers = new Map<ListRecords, string>();
  const tools = new Set<string>();
  for (const [name, tool] of Object.values(config.agents).flatMap((agent) => Object.entries(agent.tools))) {
    if (tool.kind !== 'action' || !tool.records || names?.includes(name) === false) continue;
    listers.set(tool.records, name);
    tools.add(name);
  }
  const lacking = names?.find((name) => !tools.has(name));
  if (lacking || tools.size === 0) {
    const which = lacking ? `The config has no action ${lacking} with` : 'No action of the config has';
    throw new CountersignError('invalid_input', `${which} \`records\`. Add that, or give the provider's CSV`);
  }

  const list: ListRecords = async function* (period) {
    for (const [records, name] of listers) {
      try {
        for await (const record of records(period))
          yield validate(recordSchema, record, `A record of ${name}`);
      } catch (cause) {
        if (isCountersignError(cause)) throw cause;
        throw new CountersignError('unavailable', `The provider of ${name} failed: ${messageOf(cause)}`, {
          cause,
        });
      }
    }
  };
  return { list, tools: [...tools] };
}
