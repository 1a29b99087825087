import { z } from 'zod';
import { property } from '../../common/errors.ts';

// Options mostly come from the environment, so a connector checks them before it is first needed.

export const secretSchema = z.string('must be set').min(1, 'must not be empty');

/** Knows an SDK's client by one of its members, since the caller may have another copy of the class. */
export const having = (member: string, description: string): z.ZodType =>
  z.custom((value) => property(value, member) !== undefined, `must be ${description}`);
