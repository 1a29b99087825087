import sql from 'sql-template-tag';
import { z } from 'zod';
import type { JsonObject } from '../../../common/json.ts';
import { openApi } from '../openapi.ts';
import { read, type Route } from '../route.ts';
import { jsonObject } from '../../../common/shapes.ts';
import type { Services } from '../services.ts';
import { approvalRoutes } from './approvals.ts';
import { attentionRoutes } from './attention.ts';
import { customerRoutes } from './customers.ts';
import { loginRoutes } from './login.ts';
import { operationRoutes } from './operations.ts';
import { playgroundRoutes } from './playground.ts';
import { ticketRoutes } from './tickets.ts';

/** Leaves Temporal out: without it the queues can still be read, and a write says 503 itself. */
export async function health({ store }: Services): Promise<{ status: 'ok' }> {
  await store.db.query(sql`SELECT 1`);
  return { status: 'ok' };
}

export function allRoutes({ playground }: { playground: boolean }): Route[] {
  let document: JsonObject | undefined;
  const routes: Route[] = [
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
      async () => (document ??= openApi(routes)),
    ),
    ...loginRoutes,
    ...customerRoutes,
    ...ticketRoutes,
    ...approvalRoutes,
    ...attentionRoutes,
    ...operationRoutes,
    ...(playground ? playgroundRoutes : []),
  ];
  return routes;
}
