import { z } from 'zod';
import type { Principal } from '../common/identity.ts';
import { jsonSchemaOf } from './json-schema.ts';
import type { ToolSpec } from './model.ts';
import type { ResolvedAgent } from './resolved.ts';

export const BUILT_IN = {
  handoff: {
    description: 'Pass this ticket to a person, and stop.',
    input: z.object({ reason: z.string() }),
  },
  withdraw: {
    description: 'Take back an action that has not been sent yet, by the id of its request.',
    input: z.object({ request: z.string() }),
  },
};

/** Built in as well, but not for a strict agent, nor for one that has a tool of this name. */
const RESOLVE = {
  description:
    'Mark this ticket as resolved once your answer is sent. Call it only when the customer has said that they need nothing more.',
  input: z.object({}),
};

export const canResolve = ({ strict, tools }: Pick<ResolvedAgent, 'strict' | 'tools'>) =>
  !strict && !tools.has('resolve');

/** The tools that the principal's scopes permit, then the built-in ones. */
export function offeredTools(agent: ResolvedAgent, principal: Principal): ToolSpec[] {
  const permitted = [...agent.tools].filter(([, tool]) => principal.scopes.includes(tool.scope));
  const canAct = permitted.some(([, tool]) => tool.kind === 'action');
  const builtIn = Object.entries({ ...BUILT_IN, ...(canResolve(agent) && { resolve: RESOLVE }) }).filter(
    ([name]) => canAct || name !== 'withdraw',
  );
  return [...permitted, ...builtIn].map(([name, { description, input }]) => ({
    name,
    description,
    parameters: jsonSchemaOf(input),
  }));
}
