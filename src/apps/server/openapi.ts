import { createRequire } from 'node:module';
import { z } from 'zod';
import { type JsonObject, toJson } from '../../common/json.ts';
import { SESSION_COOKIE } from './access/cookies.ts';
import type { Audience } from './access/guard.ts';
import type { Route } from './route.ts';
import { problem } from './schemas/answers.ts';
import { COMPONENTS } from './schemas/parts.ts';

const SECURITY: Record<Audience, object[]> = {
  anyone: [],
  backend: [{ apiKey: [] }],
  staff: [{ session: [] }],
  both: [{ apiKey: [] }, { session: [] }],
};

const pointer = (name: string) => `#/components/schemas/${name}`;

/** The OpenAPI 3.1 document of these routes, from the schemas that check their requests. */
export function openApi(routes: readonly Route[]): JsonObject {
  const registry = z.registry<{ id: string }>();
  for (const [schema, id] of COMPONENTS) registry.add(schema, { id });
  const content: Content = (mediaType, schema, fallbackName) => {
    if (!registry.has(schema)) registry.add(schema, { id: fallbackName });
    return { [mediaType]: { schema: { $ref: pointer(registry.get(schema)?.id ?? fallbackName) } } };
  };

  const paths: Record<string, Record<string, object>> = {};
  for (const route of routes)
    (paths[route.path.replace(/:(\w+)/g, '{$1}')] ??= {})[route.method.toLowerCase()] = operation(
      route,
      content,
    );

  const { schemas } = z.toJSONSchema(registry, { uri: pointer, io: 'input', unrepresentable: 'any' });
  const { version } = createRequire(import.meta.url)('../../../package.json') as { version: string };
  return toJson({
    openapi: '3.1.0',
    info: { title: 'Countersign', version },
    paths,
    components: {
      schemas: Object.fromEntries(
        Object.entries(schemas).map(([name, { $schema: _dialect, $id: _id, ...schema }]) => [name, schema]),
      ),
      securitySchemes: {
        apiKey: { type: 'http', scheme: 'bearer', description: 'From `countersign api-keys create`' },
        session: { type: 'apiKey', in: 'cookie', name: SESSION_COOKIE, description: 'Set by a login' },
      },
    },
  }) as JsonObject;
}

type Content = (mediaType: string, schema: z.ZodType, fallbackName: string) => object;

function operation(route: Route, content: Content): object {
  const name = route.name.replace(/^./, (first) => first.toUpperCase());
  return {
    operationId: route.name,
    summary: route.summary,
    tags: [route.path.split(/[/.]/)[2]],
    security: SECURITY[route.audience],
    parameters: parameters(route),
    requestBody: route.body && {
      required: !route.body.safeParse({}).success,
      content: content('application/json', route.body, `${name}Body`),
    },
    responses: {
      ...successes(route, (mediaType, schema) => content(mediaType, schema, `${name}Answer`)),
      default: { description: 'A problem', content: content('application/problem+json', problem, 'Problem') },
    },
  };
}

function successes({ method, response, event }: Route, content: (type: string, schema: z.ZodType) => object) {
  if (!response) return { 303: { description: 'Where the browser goes next' } };
  if (event) {
    const description = `Server-sent events named \`${event}\`, whose data has this schema`;
    return { 200: { description, content: content('text/event-stream', response) } };
  }
  const json = content('application/json', response);
  if (method === 'GET') return { 200: { description: 'OK', content: json } };
  return {
    200: { description: 'Accepted', content: json },
    202: { description: 'Stored, and still to be judged by a worker', content: json },
  };
}

function parameters({ method, path, query, audience, event }: Route): object[] {
  const string = { type: 'string' };
  const header = (name: string, description: string) => ({ name, in: 'header', description, schema: string });
  const writes = method === 'POST';
  const filters = query ? z.toJSONSchema(query, { unrepresentable: 'any' }).properties : undefined;
  return [
    ...[...path.matchAll(/:(\w+)/g)].map(([, name]) => ({
      name,
      in: 'path',
      required: true,
      schema: string,
    })),
    ...Object.entries(filters ?? {}).map(([name, schema]) => ({ name, in: 'query', schema })),
    ...(writes ? [header('Idempotency-Key', 'A repeat of a signed order gets the first answer again')] : []),
    ...(writes && audience !== 'backend' ? [header('X-CSRF-Token', 'Required with a session')] : []),
    ...(event === 'journal' ? [header('Last-Event-ID', 'Resume after this `seq`')] : []),
  ];
}
