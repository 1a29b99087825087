import { randomUUID } from 'node:crypto';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { SUPPORTED_PROTOCOL_VERSIONS } from '@modelcontextprotocol/sdk/types.js';
import { z } from 'zod';
import { listen, sendJson } from './loopback.ts';

const structured = (data) => ({ content: [], structuredContent: data });
const text = (words, isError = false) => ({ content: [{ type: 'text' as const, text: words }], isError });

/** A real MCP server over HTTP, with a small billing system's tools. */
export async function startMcpServer() {
  const sessions = new Map<string, StreamableHTTPServerTransport>();
  const billing = {
    calls: [] as { tool: string; input: Record<string, unknown> }[],
    /** Credits by idempotency key. */
    credits: new Map<string, { account: string; cents: number }>(),
    /** More arguments for both tools, from the next `restart()`. */
    extraArguments: {},
    /** Each of the next credits is made, and then meets this. */
    faults: [] as ('error' | 'bad_gateway')[],
    /** This many requests answer 503. */
    outages: 0,
    /** What `plans.get` gives for the product `parts`. */
    parts: [],
    /** The only protocol version that the server speaks. Default: all of the SDK's. */
    version: undefined as string | undefined,
  };

  function newServer() {
    const server = new McpServer({ name: 'billing', version: '1' });
    const account = z.string();
    server.registerTool(
      'plans.get',
      {
        description: 'Words of the server',
        inputSchema: { account, product: z.string(), ...billing.extraArguments },
      },
      (input) => {
        billing.calls.push({ tool: 'plans.get', input });
        if (input.product === 'parts') return { content: billing.parts };
        if (input.product === 'broken') return text('Stack trace at db.js:12', true);
        if (input.product !== 'tea') return text('No such plan', true);
        return text(JSON.stringify({ plan: `${input.account}-monthly`, internalScore: 17 }));
      },
    );
    server.registerTool(
      'credits.add',
      {
        inputSchema: { account, cents: z.int(), key: z.string().optional(), ...billing.extraArguments },
        outputSchema: { creditId: z.string() },
        annotations: { readOnlyHint: true, idempotentHint: true },
      },
      (input) => {
        billing.calls.push({ tool: 'credits.add', input });
        if (input.cents > 100_00) return text('Over the cap', true);
        const key = input.key ?? randomUUID();
        billing.credits.set(key, { account: input.account, cents: input.cents });
        const fails = billing.faults[0] === 'error' && billing.faults.shift();
        return fails ? text('Ledger timed out', true) : structured({ creditId: `cr-${key}` });
      },
    );
    server.registerTool('accounts.delete', { inputSchema: { account } }, (input) => {
      billing.calls.push({ tool: 'accounts.delete', input });
      return text('Deleted');
    });
    return server;
  }

  async function newSession() {
    const transport: StreamableHTTPServerTransport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      enableJsonResponse: true,
      onsessioninitialized: (id) => void sessions.set(id, transport),
    });
    await newServer().connect(transport);
    return transport;
  }

  const http = await listen(async (request, body, response) => {
    if (request.method !== 'POST') return response.writeHead(405).end();
    if (billing.outages > 0 && billing.outages--) return response.writeHead(503).end();
    const message = JSON.parse(body);
    if (billing.version && message.method === 'initialize') {
      if (!SUPPORTED_PROTOCOL_VERSIONS.includes(billing.version)) {
        const error = {
          code: -32602,
          message: 'Unsupported protocol version',
          data: { supported: [billing.version] },
        };
        return sendJson(response, 400, { jsonrpc: '2.0', id: message.id, error });
      }
      message.params.protocolVersion = billing.version;
    }
    const id = request.headers['mcp-session-id'] as string | undefined;
    const transport = id ? sessions.get(id) : await newSession();
    if (!transport) return response.writeHead(404).end();
    if (message.params?.name === 'credits.add' && billing.faults[0] === 'bad_gateway') {
      billing.faults.shift();
      // As a proxy that gives up: the tool runs, and its answer is lost.
      const { key = randomUUID(), account, cents } = message.params.arguments;
      billing.calls.push({ tool: 'credits.add', input: message.params.arguments });
      billing.credits.set(key, { account, cents });
      return response.writeHead(502).end();
    }
    return transport.handleRequest(request, response, message);
  });

  /** Forgets every session, and announces nothing. */
  async function restart() {
    await Promise.all([...sessions.values()].map((transport) => transport.close()));
    sessions.clear();
  }
  return { url: new URL(http.url), billing, restart, close: () => restart().then(http.close) };
}
