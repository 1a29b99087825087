import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import { CallToolResultSchema, ErrorCode, ListToolsResultSchema } from '@modelcontextprotocol/sdk/types.js';
import type { CallToolResult, Tool } from '@modelcontextprotocol/sdk/types.js';
import type { Awaitable } from '../../../agent/context.ts';
import { messageOf, property } from '../../../common/errors.ts';
import { hashOf } from '../../../common/hash.ts';

export interface McpToolListing extends Pick<Tool, 'name' | 'description' | 'inputSchema' | 'outputSchema'> {
  /** A hash of both schemas. Copy it into the tool's definition once you have read them. */
  pin: string;
}

const MOST_PAGES = 100;
/** The tool's own timeout ends a call, through its signal. This only lifts the SDK's 60 seconds. */
const NO_TIMEOUT_MS = 2 ** 31 - 1;

/** One connection to an MCP server: made when first needed, and again after it is lost. */
export class Session {
  readonly #transport: () => Awaitable<Transport>;
  #client: Promise<Client> | undefined;

  constructor(transport: () => Awaitable<Transport>) {
    this.#transport = transport;
  }

  async list(signal?: AbortSignal): Promise<McpToolListing[]> {
    const client = this.#connected();
    try {
      return await listTools(await client, signal);
    } catch (error) {
      // An HTTP server that has restarted no longer knows the session. Listing is safe to repeat.
      if (![400, 404].includes(httpStatusOf(error) ?? 0)) throw asOutage(error);
      if (this.#client === client) await this.close();
      return listTools(await this.#connected(), signal);
    }
  }

  async call(name: string, input: Record<string, unknown>, signal: AbortSignal): Promise<CallToolResult> {
    try {
      const client = await this.#connected();
      const request = { method: 'tools/call', params: { name, arguments: input } };
      return await client.request(request, CallToolResultSchema, { signal, timeout: NO_TIMEOUT_MS });
    } catch (error) {
      throw asOutage(error);
    }
  }

  async close(): Promise<void> {
    const client = this.#client;
    this.#client = undefined;
    await (await client?.catch(() => undefined))?.close();
  }

  #connected(): Promise<Client> {
    if (this.#client) return this.#client;
    const forget = () => {
      if (this.#client === connecting) this.#client = undefined;
    };
    const connecting = connect(this.#transport, forget);
    connecting.catch(forget);
    return (this.#client = connecting);
  }
}

async function connect(transport: () => Awaitable<Transport>, onClose: () => void): Promise<Client> {
  // It offers no capabilities, so the server can neither use a model nor ask anyone anything.
  const client = new Client({ name: 'countersign', version: '1' });
  client.onclose = onClose;
  await client.connect(await transport());
  return client;
}

async function listTools(client: Client, signal?: AbortSignal): Promise<McpToolListing[]> {
  const tools: McpToolListing[] = [];
  let cursor: string | undefined;
  for (let pages = 0; pages < MOST_PAGES; pages++) {
    const request = { method: 'tools/list', params: { cursor } };
    const page = await client.request(request, ListToolsResultSchema, { signal });
    for (const { name, description, inputSchema, outputSchema } of page.tools) {
      const pin = hashOf({ inputSchema, outputSchema }).slice(0, 32);
      tools.push({ name, description, inputSchema, outputSchema, pin });
    }
    cursor = page.nextCursor;
    if (!cursor) return tools;
  }
  throw new Error(`The MCP server lists more than ${MOST_PAGES} pages of tools`);
}

function httpStatusOf(error: unknown): number | undefined {
  const code = property(error, 'code');
  return typeof code === 'number' && code >= 400 && code < 600 ? code : undefined;
}

/** The SDK reports outages in codes of its own, and the engine knows them by HTTP status. */
function asOutage(error: unknown): unknown {
  const code = property(error, 'code');
  const isLost = code === ErrorCode.ConnectionClosed || code === ErrorCode.RequestTimeout;
  const status = isLost ? 503 : httpStatusOf(error);
  return status ? Object.assign(new Error(messageOf(error), { cause: error }), { status }) : error;
}
