import { isCountersignError } from '../../common/errors.ts';

/** Undefined for what was erased, or belongs to another deployment that shares the outside account. */
export async function unlessGone<Found>(reading: Promise<Found>): Promise<Found | undefined> {
  try {
    return await reading;
  } catch (error) {
    if (isCountersignError(error, 'not_found') || isCountersignError(error, 'erased')) return undefined;
    throw error;
  }
}
