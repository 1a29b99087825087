import { z } from 'zod';
import type { JsonObject } from '../../../common/json.ts';
import { checkWritable } from '../../../store/database.ts';
import { openApi } from '../openapi.ts';
import { read, type Route } from '../route.ts';
import { jsonObject } from '../../../common/shapes.ts';
import type { Services } from '../services.ts';
import { approvalRoutes } from './approvals.ts';
import { attentionRoutes } from './attention.ts';
import { bookRoutes } from './books.ts';
import { consoleRoutes } from './console.ts';
import { confirmationLinkRoutes } from './confirmation-links.ts';
import { customerRoutes } from './customers.ts';
import { loginRoutes } from './login.ts';
import { operationRoutes } from './operations.ts';
import { playgroundRoutes } from './playground.ts';
import { staffRoutes } from './staff.ts';
import { ticketRoutes } from './tickets.ts';

/** Leaves Temporal out: without it the queues can still be read, and a write says 503 itself. */
export async function health({ store }: Services): Promise<{ status: 'ok' }> {
  await checkWritable(store.db);
  return { status: 'ok' };
}

const served = [
  read(
    'GET /v1/health',
    {
      name: 'getHealth',
      summary: 'Whether the server reaches its database',
      audience: 'anyone',
      response: z.object({ status: z.literal('ok') }),
    },
    (_call, services) => health(services),
  ),
  read(
    'GET /v1/openapi.json',
    { name: 'getOpenApi', summary: 'This document', audience: 'anyone', response: jsonObject },
    async (_call, { options }): Promise<JsonObject> => documentOf(options.playground !== undefined),
  ),
  ...loginRoutes,
  ...customerRoutes,
  ...confirmationLinkRoutes,
  ...ticketRoutes,
  ...staffRoutes,
  ...approvalRoutes,
  ...attentionRoutes,
  ...consoleRoutes,
  ...operationRoutes,
  ...bookRoutes,
];

export function allRoutes({ playground }: { playground: boolean }): Route[] {
  return [...served, ...(playground ? playgroundRoutes : [])];
}

const documents = new Map<boolean, JsonObject>();

function documentOf(playground: boolean): JsonObject {
  const document = documents.get(playground) ?? openApi(allRoutes({ playground }));
  documents.set(playground, document);
  return document;
}

type Types = NonNullable<(typeof served | typeof playgroundRoutes)[number]['types']>;
type RoutesWith<Wire> = { [Each in Types as Each['wire'] extends Wire ? Each['key'] : never]: Each['wire'] };

/** The JSON routes, such as `Api['GET /v1/tickets']`: each one's query or body, and its response. */
export type Api = RoutesWith<{ response: unknown }>;

/** The server-sent streams: each route's event name and data. */
export type Streams = RoutesWith<{ event: string }>;
