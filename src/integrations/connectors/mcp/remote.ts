import { isUtf8 } from 'node:buffer';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import type { Awaitable, CallContext } from '../../../agent/context.ts';
import { CountersignError } from '../../../common/errors.ts';
import type { Principal } from '../../../common/identity.ts';
import type { Json } from '../../../common/json.ts';
import type { Session } from './session.ts';

const TEXT_TYPE = /^text\/|[/+](json|xml)\b/i;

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

/** The text of one part of a result. Undefined for a picture, a sound, a link or other bytes. */
function textIn(part: CallToolResult['content'][number]): string | undefined {
  if (part.type === 'text') return part.text;
  if (part.type !== 'resource') return undefined;
  const { resource } = part;
  if ('text' in resource) return resource.text;
  const bytes = Buffer.from(resource.blob, 'base64');
  return TEXT_TYPE.test(resource.mimeType ?? '') && isUtf8(bytes) ? bytes.toString() : undefined;
}

export function textOf({ content }: CallToolResult): string {
  return content.flatMap((part) => textIn(part) ?? []).join('\n');
}

/** The kinds of the parts that `dataOf` leaves out. A structured result stands for them all. */
export function unreadParts({ content, structuredContent }: CallToolResult): string[] {
  return structuredContent
    ? []
    : content.filter((part) => textIn(part) === undefined).map(({ type }) => type);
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
