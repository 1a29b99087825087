import { z } from 'zod';
import { CountersignError } from '../common/errors.ts';
import { idSchema } from '../common/identity.ts';
import { validate } from '../common/validate.ts';
import type { Database } from '../store/database.ts';
import { deployedSince } from '../store/deployed.ts';
import { liftPause, listPauseChanges, listPauses, setPause, spellingOfTenant } from '../store/pauses.ts';
import type { Pauses, PauseTarget } from './api.ts';
import type { Link } from './link.ts';

const pauseSchema = z.strictObject({
  agent: idSchema.optional(),
  tool: idSchema.optional(),
  tenant: idSchema.optional(),
  by: idSchema,
  reason: z.string().max(1_000).optional(),
});
// A pause as `list` gave it can be passed back.
const liftSchema = pauseSchema.partial().extend({ since: z.string().optional() });

const unknown = (message: string) => new CountersignError('not_found', `${message}. Nothing was paused`);

/** A pause that matches nothing would look like one that holds. */
async function checkTarget(db: Database, { agent, tool, tenant }: PauseTarget): Promise<string[]> {
  const warnings: string[] = [];
  const deployed = await deployedSince(db);
  const ofAgent = deployed.filter((each) => agent === undefined || each.agent === agent);
  const listed = (names: string[]) => [...new Set(names.filter(Boolean))].join(', ');
  if (deployed.length === 0) {
    if (agent ?? tool) warnings.push('No worker has run yet, so the names could not be checked.');
  } else if (ofAgent.length === 0) {
    throw unknown(
      `No worker has had an agent "${agent}", only ${listed(deployed.map((each) => each.agent))}`,
    );
  } else if (tool !== undefined && !ofAgent.some((each) => each.tool === tool)) {
    throw unknown(
      `No worker has had a tool "${tool}" there, only ${listed(ofAgent.map((each) => each.tool))}`,
    );
  }

  const spelling = tenant === undefined ? undefined : await spellingOfTenant(db, tenant);
  if (spelling !== undefined && spelling !== tenant)
    throw unknown(`No ticket has the tenant "${tenant}", but some have "${spelling}"`);
  if (tenant !== undefined && spelling === undefined)
    warnings.push(`No ticket has the tenant "${tenant}" yet.`);
  return warnings;
}

export function pausesOf({ store: { db } }: Link): Pauses {
  return {
    list: () => listPauses(db),
    history: () => listPauseChanges(db),
    async set(given) {
      const pause = validate(pauseSchema, given, 'The pause');
      const warnings = await checkTarget(db, pause);
      await setPause(db, pause);
      return { warnings };
    },
    async lift(given) {
      const { since, ...target } = validate(liftSchema, given, 'The pause');
      return liftPause(db, since === undefined ? target : { ...target, by: undefined, reason: undefined });
    },
  };
}
