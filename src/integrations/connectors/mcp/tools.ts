import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import type { AsJson } from '../../../common/json.ts';
import { LATEST_PROTOCOL_VERSION } from '@modelcontextprotocol/sdk/types.js';
import { z } from 'zod';
import type { Awaitable, CallContext } from '../../../agent/context.ts';
import { fieldsOf } from '../../../agent/json-schema.ts';
import { failed, truncated } from '../../../agent/results.ts';
import { action, lookup } from '../../../agent/tools.ts';
import type { Action, ActionDefinition, Lookup, LookupDefinition } from '../../../agent/tools.ts';
import { TryAgainLater } from '../../../agent/try-again-later.ts';
import { callbackSchema } from '../../../common/schemas.ts';
import { isCountersignError } from '../../../common/errors.ts';
import { validate } from '../../../common/validate.ts';
import { having, secretSchema } from '../options.ts';
import { type Probe, withProbe } from '../probe.ts';
import {
  checkUnchanged,
  dataOf,
  invalid,
  principalArguments,
  textOf,
  unreadParts,
  type RemoteTool,
} from './remote.ts';
import { Session, type McpToolListing } from './session.ts';

export interface McpServerOptions {
  /** Makes a new transport of the MCP SDK, for each connection. */
  transport: () => Awaitable<Transport>;
}

export interface McpLookupDefinition<Input, Output>
  extends RemoteTool, Omit<LookupDefinition<Input, Output>, 'run'> {
  /** Whether an error result means that there is no such record. Any other passes the ticket to people. */
  isNotFound?: (message: string) => boolean;
}

export interface McpActionDefinition<Input, Output, Facts>
  extends RemoteTool, Omit<ActionDefinition<Input, Output, NoInfer<AsJson<Facts>>, Facts>, 'run'> {
  /** The argument that takes the effect's idempotency key. Required where `recovery` sends again. */
  keyArgument?: string;
  /** A code for an error result that proves that nothing happened. Any other leaves the effect in doubt. */
  refusal?: (message: string) => string | undefined;
}

export interface McpServer {
  lookup<Input, Output>(definition: McpLookupDefinition<Input, Output>): Lookup<Input, Output>;
  action<Input, Output, Facts = object>(
    definition: McpActionDefinition<Input, Output, Facts>,
  ): Action<Input, Output, AsJson<Facts>>;
  /** What the server offers now, for a person to read and pin. */
  list(): Promise<McpToolListing[]>;
  close(): Promise<void>;
}

const remoteSchema = z.object({
  tool: secretSchema,
  pin: z.string('must be set: list() gives it'),
  fromPrincipal: z.record(z.string(), callbackSchema, 'must be set, if only to {}'),
  input: having('_zod', 'a zod 4 schema'),
  keyArgument: secretSchema.optional(),
  isNotFound: callbackSchema.optional(),
  refusal: callbackSchema.optional(),
});

/** Puts chosen tools of an MCP server behind the gateway. Nothing that the server says of them is used. */
export function mcpServer(options: McpServerOptions): McpServer {
  validate(z.strictObject({ transport: callbackSchema }), options, 'mcpServer', 'invalid_definition');
  const session = new Session(options.transport);
  return {
    lookup: (definition) => withProbe(mcpLookup(session, definition), probeFor(session, definition)),
    action: (definition) => withProbe(mcpAction(session, definition), probeFor(session, definition)),
    list: () => session.list(),
    close: () => session.close(),
  };
}

function probeFor(session: Session, definition: RemoteTool & { input: z.ZodType }): Probe {
  return {
    service: `MCP tool ${definition.tool}`,
    fix: `Start the server, have it speak a protocol version up to ${LATEST_PROTOCOL_VERSION}, and pin the schemas that it lists.`,
    run: (signal) =>
      checkUnchanged(session, definition, argumentNames(definition), signal).finally(() => session.close()),
  };
}

function mcpLookup<Input, Output>(
  session: Session,
  definition: McpLookupDefinition<Input, Output>,
): Lookup<Input, Output> {
  const names = argumentNames(definition);
  const { tool, pin: _pin, fromPrincipal: _fromPrincipal, isNotFound, ...local } = definition;
  return lookup<Input, Output>({
    ...local,
    async run(input, context) {
      const own = await principalArguments(definition, context);
      if (!own) return undefined;
      await checkUnchanged(session, definition, names, context.signal);
      const result = await session.call(tool, { ...input, ...own }, context.signal);
      if (result.isError && isNotFound?.(textOf(result))) return undefined;
      if (result.isError) throw new Error(`MCP tool "${tool}" failed: ${textOf(result)}`);
      const unread = unreadParts(result).join(', ');
      if (unread && !textOf(result)) throw new Error(`MCP tool "${tool}" gave no text, only: ${unread}`);
      // The engine checks it against `output`, as it does every tool's result.
      const output = dataOf(result) as Output;
      return unread ? truncated(output) : output;
    },
  });
}

function mcpAction<Input, Output, Facts>(
  session: Session,
  definition: McpActionDefinition<Input, Output, Facts>,
): Action<Input, Output, AsJson<Facts>> {
  const names = argumentNames(definition);
  const { tool, pin: _pin, fromPrincipal: _fromPrincipal, keyArgument, refusal, ...local } = definition;
  const resends = local.recovery?.resend !== undefined;
  if (resends && !keyArgument) throw invalid(tool, 'keyArgument: must be set, since recovery sends again');
  const check = ({ signal }: CallContext) => checkUnchanged(session, definition, names, signal);

  return action<Input, Output, Facts>({
    ...local,
    // Checked here too, so that nobody is asked to approve a tool that is stopped.
    async facts(input, context) {
      if (!(await principalArguments(definition, context))) return undefined;
      await check(context);
      return local.facts ? local.facts(input, context) : ({} as Facts);
    },
    async run(input, context) {
      let own;
      try {
        own = await principalArguments(definition, context);
        await check(context);
      } catch (error) {
        if (isCountersignError(error, 'invalid_definition')) return failed('mcp_tool_changed');
        // The call itself has not been sent.
        throw new TryAgainLater({ cause: error });
      }
      if (!own) return failed('not_found');

      const key = keyArgument ? { [keyArgument]: context.idempotencyKey } : {};
      const result = await session.call(tool, { ...input, ...own, ...key }, context.signal);
      if (!result.isError) return dataOf(result) as Output;
      const code = refusal?.(textOf(result));
      if (code) return failed(code);
      throw new Error(`MCP tool "${tool}" failed: ${textOf(result)}`);
    },
  });
}

/** Every argument that the tool is sent. Each has one source: the model, the principal or the effect. */
function argumentNames(definition: RemoteTool & { input: z.ZodType; keyArgument?: string }): string[] {
  const { tool, input, fromPrincipal, keyArgument } = definition;
  validate(remoteSchema, definition, `MCP tool "${tool}"`, 'invalid_definition');
  const names = [...fieldsOf(input), ...Object.keys(fromPrincipal), ...(keyArgument ? [keyArgument] : [])];
  const twice = names.find((name, index) => names.indexOf(name) !== index);
  if (twice)
    throw invalid(tool, `"${twice}" must come from only one of input, fromPrincipal and keyArgument`);
  return names;
}
