import { OpenAPIHono, type RouteConfig } from '@hono/zod-openapi';
import { z } from 'zod';
import { type JsonObject, toJson } from '../../common/json.ts';
import { text } from '../../common/shapes.ts';
import { VERSION } from '../../common/version.ts';
import { SESSION_COOKIE } from './access/cookies.ts';
import type { Audience } from './access/guard.ts';
import { problem } from './problem.ts';
import type { Route } from './route.ts';

const SECURITY: Record<Audience, RouteConfig['security']> = {
  anyone: [],
  backend: [{ apiKey: [] }],
  staff: [{ session: [] }],
  helpdesk: [{ apiKey: [] }, { session: [] }],
  both: [{ apiKey: [] }, { session: [] }],
};

/** The OpenAPI 3.1 document of these routes, from the schemas that check their requests. */
export function openApi(routes: readonly Route[]): JsonObject {
  const api = new OpenAPIHono();
  const registry = api.openAPIRegistry;
  registry.registerComponent('securitySchemes', 'apiKey', {
    type: 'http',
    scheme: 'bearer',
    description: 'From `countersign api-keys create`',
  });
  registry.registerComponent('securitySchemes', 'session', {
    type: 'apiKey',
    in: 'cookie',
    name: SESSION_COOKIE,
    description: 'Set by a login',
  });
  for (const route of routes) registry.registerPath(operation(route));
  return toJson(
    api.getOpenAPI31Document({ openapi: '3.1.0', info: { title: 'Countersign', version: VERSION } }),
  ) as JsonObject;
}

function operation(route: Route): RouteConfig {
  const { method, path, body, audience } = route;
  const header = (description: string) => text.optional().describe(description);
  return {
    method: method === 'GET' ? 'get' : 'post',
    path: path.replace(/:(\w+)/g, '{$1}'),
    operationId: route.name,
    summary: route.summary,
    tags: path.split(/[/.]/).slice(2, 3),
    security: SECURITY[audience],
    request: {
      params: z.object(Object.fromEntries([...path.matchAll(/:(\w+)/g)].map(([, name]) => [name, text]))),
      query: route.query,
      headers: z.object({
        ...(body && {
          'Idempotency-Key': header('A repeat of a signed command gets the first answer again'),
        }),
        ...(body && audience !== 'backend' && { 'X-CSRF-Token': header('Required with a session') }),
        ...(route.event === 'journal' && { 'Last-Event-ID': header('Resume after this `seq`') }),
      }),
      body: body && {
        required: !body.safeParse({}).success,
        content: { 'application/json': { schema: body } },
      },
    },
    responses: { ...successes(route), default: answer('A problem', problem, 'application/problem+json') },
  };
}

const answer = (description: string, schema: z.ZodType, mediaType = 'application/json') => ({
  description,
  content: { [mediaType]: { schema } },
});

function successes({ method, response, event, media }: Route): RouteConfig['responses'] {
  if (media)
    return { 200: { description: 'OK', content: Object.fromEntries(media.map((type) => [type, {}])) } };
  if (!response) return { 303: { description: 'Where the browser goes next' } };
  if (event)
    return {
      200: answer(
        `Server-sent events named \`${event}\`, whose data has this schema`,
        response,
        'text/event-stream',
      ),
    };
  if (method === 'GET') return { 200: answer('OK', response) };
  return {
    200: answer('Accepted', response),
    202: answer('Stored, and still to be judged by a worker', response),
  };
}
