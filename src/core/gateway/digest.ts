import { hashOf } from '../../common/hash.ts';
import type { Principal } from '../../common/identity.ts';

/** What an allow and an approval cover: this tool, with these arguments, for this principal. */
export function digestOf(tool: string, input: unknown, principal: Principal): string {
  return hashOf({ tool, arguments: input, principal });
}
