import { z } from 'zod';
import { idSchema } from '../common/identity.ts';
import { validate } from '../common/validate.ts';
import { liftPause, listPauses, setPause } from '../store/pauses.ts';
import type { Pauses } from './api.ts';
import type { Link } from './link.ts';

const targetSchema = z.object({ agent: idSchema, tool: idSchema.optional(), tenant: idSchema.optional() });
const pauseSchema = targetSchema.extend({ by: idSchema, reason: z.string().max(1_000).optional() });

export function pausesOf({ store: { db } }: Link): Pauses {
  return {
    list: () => listPauses(db),
    set: async (pause) => setPause(db, validate(pauseSchema, pause, 'The pause')),
    lift: async (target) => liftPause(db, validate(targetSchema, target, 'The pause')),
  };
}
