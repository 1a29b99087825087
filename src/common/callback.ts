import { z } from 'zod';

export const callbackSchema = z.custom((value) => typeof value === 'function', 'must be a function');
