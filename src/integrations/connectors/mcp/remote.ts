import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import type { Awaitable, CallContext } from '../../../agent/context.ts';
import { CountersignError } from '../../../common/errors.ts';
import type { Principal } from '../../../common/identity.ts';
import type { Json } from '../../../common/json.ts';
import type { Session } from './session.ts';

/** Which of the server's tools is meant, and for whom it is called. */
export interface RemoteTool {
  /** The server's name for it. The model sees the name that you give it in `tools`. */
  tool: string;
  /** From `list()`. While the server's schemas hash to anything else, the tool is not called. */
  pin: string;
  /**
   * Arguments that say whose records are meant. The model neither sees nor sets them. If one gives
   * `undefined`, the answer is `not_found`. Pass `{}` for a tool that holds nobody's records.
   */
  fromPrincipal: Record<string, (principal: Principal, context: CallContext) => Awaitable<Json | undefined>>;
}

export async function principalArguments(
  { fromPrincipal }: RemoteTool,
  context: CallContext,
): Promise<Record<string, Json> | undefined> {
  const values: Record<string, Json> = {};
  for (const [name, valueOf] of Object.entries(fromPrincipal)) {
    const value = await valueOf(context.principal, context);
    // Many servers take a missing or empty filter to mean everyone's records.
    if (value === undefined || value === null || value === '') return undefined;
    values[name] = value;
  }
  return values;
}

export const invalid = (tool: string, problem: string): CountersignError =>
  new CountersignError('invalid_definition', `MCP tool "${tool}": ${problem}`);

/** Asks each time, since a server need not announce a change. Throws `invalid_definition`. */
export async function checkUnchanged(
  session: Session,
  { tool, pin }: RemoteTool,
  argumentNames: readonly string[],
  signal: AbortSignal,
): Promise<void> {
  const listed = (await session.list(signal)).find(({ name }) => name === tool);
  if (!listed) throw invalid(tool, 'the server does not list it');
  if (listed.pin !== pin)
    throw invalid(tool, `its schemas have the pin ${listed.pin}, not ${pin}. Read them again.`);
  // A server would ignore a misspelt argument, and act for nobody in particular.
  const stray = argumentNames.find((name) => !Object.hasOwn(listed.inputSchema.properties ?? {}, name));
  if (stray) throw invalid(tool, `it takes no argument "${stray}"`);
}

export function textOf({ content }: CallToolResult): string {
  return content.flatMap((part) => (part.type === 'text' ? [part.text] : [])).join('\n');
}

/** The structured result, or else the text as a JSON object, or else `{ text }`. */
export function dataOf(result: CallToolResult): unknown {
  if (result.structuredContent) return result.structuredContent;
  const text = textOf(result);
  try {
    const parsed: unknown = JSON.parse(text);
    return typeof parsed === 'object' && parsed !== null ? parsed : { text };
  } catch {
    return { text };
  }
}
