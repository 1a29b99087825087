import { z } from 'zod';
import { text } from '../../../common/shapes.ts';

export const listing = <Item>(item: z.ZodType<Item>) =>
  z.object({
    items: z.array(item),
    nextCursor: text.optional().describe('Pass it as `cursor` for the next page. Missing on the last.'),
  });
