import type { Context } from 'hono';
import { z } from 'zod';
import type { Page } from '../../client/api.ts';
import { idSchema, type TicketRef } from '../../common/identity.ts';
import { validate } from '../../common/validate.ts';
import { admit, type Audience, type Audiences, callerKey } from './access/guard.ts';
import { readJson } from './body.ts';
import { type Acknowledgement, acknowledgement, type Listing } from './contract.ts';
import type { Services } from './services.ts';
import { type Feed, serveStream } from './streams.ts';

interface Description<Who extends Audience = Audience> {
  /** OpenAPI's `operationId`, which generated clients use as a method's name. */
  name: string;
  summary: string;
  audience: Who;
}

/** Everything about one route. The router, the OpenAPI document and the access tests all read this. */
export interface Route extends Description {
  method: 'GET' | 'POST';
  path: string;
  query?: z.ZodObject;
  body?: z.ZodType;
  /** Default: `BODY_BYTES`. */
  bodyBytes?: number;
  /** The media types of an answer that is not JSON. */
  media?: readonly string[];
  /** Missing where the answer is a redirect, a file or a page. */
  response?: z.ZodType;
  /** The name of its server-sent events, whose data is `response`. */
  event?: string;
  serve(http: Context, services: Services): Promise<Response>;
}

/** A route, with the types that cross the wire for it. `Api` and `Streams` are read from these. */
export interface Typed<Key extends string, Wire> extends Route {
  types?: { key: Key; wire: Wire };
}

export interface Call<Who extends Audience, Query = unknown, Body = unknown> {
  caller: Audiences[Who];
  /** The path's parameters. One that the path lacks is empty. */
  params: TicketRef;
  query: Query;
  body: Body;
  http: Context;
}

const paramsSchema = z.object({ tenant: idSchema.default(''), id: idSchema.default('') });

function route<Who extends Audience, Query, Body>(
  key: string,
  parts: Description<Who> &
    Pick<Route, 'response' | 'event' | 'bodyBytes' | 'media'> & {
      query?: z.ZodObject & z.ZodType<Query>;
      body?: z.ZodType<Body>;
    },
  respond: (call: Call<Who, Query, Body>, services: Services) => Promise<Response>,
): Route {
  const [method, path] = key.split(' ') as [Route['method'], string];
  return {
    ...parts,
    method,
    path,
    async serve(http, services) {
      const caller = await admit(http, parts.audience, services);
      const call = {
        http,
        caller,
        params: validate(paramsSchema, http.req.param(), 'path'),
        query: parts.query && validate(parts.query, http.req.query(), 'query'),
        body: parts.body && validate(parts.body, await readJson(http, parts.bodyBytes), 'body'),
      };
      return respond(call as Call<Who, Query, Body>, services);
    },
  };
}

export function read<
  Key extends `GET ${string}`,
  Who extends Audience,
  Answer extends object,
  Query = unknown,
>(
  key: Key,
  parts: Description<Who> & { query?: z.ZodObject & z.ZodType<Query>; response: z.ZodType<Answer> },
  handle: (call: Call<Who, Query>, services: Services) => Promise<NoInfer<Answer>>,
): Typed<Key, { query: Query; response: Answer }> {
  return route(key, parts, async (call, services) => call.http.json<object>(await handle(call, services)));
}

export function write<
  Key extends `POST ${string}`,
  Who extends Audience,
  Body,
  Answer extends Acknowledgement = Acknowledgement,
>(
  key: Key,
  parts: Description<Who> &
    Pick<Route, 'bodyBytes'> & { body: z.ZodType<Body>; response?: z.ZodType<Answer> },
  handle: (call: Call<Who, unknown, NoInfer<Body>>, services: Services) => Promise<NoInfer<Answer>>,
): Typed<Key, { body: Body; response: Answer }> {
  return route(key, { response: acknowledgement, ...parts }, async (call, services) => {
    const answer = await handle(call, services);
    const by = call.caller && callerKey(call.caller);
    services.logger.info({ path: call.http.req.path, by, result: answer.result }, 'Acknowledged a write');
    return call.http.json<Acknowledgement>(answer, answer.result === 'queued' ? 202 : 200);
  });
}

export function stream<
  Key extends `GET ${string}`,
  Who extends Exclude<Audience, 'anyone'>,
  Event extends string,
  Data,
>(
  key: Key,
  parts: Description<Who> & { event: Event; response: z.ZodType<Data> },
  open: (call: Call<Who>, services: Services) => Promise<Feed<NoInfer<Data>>>,
): Typed<Key, { event: Event; data: Data }> {
  return route(key, parts, async (call, services) =>
    serveStream(call, services, parts.event, await open(call, services)),
  );
}

/** For a browser: `handle` says where it goes next. */
export function redirect(
  key: `GET ${string}`,
  parts: Description<'anyone'>,
  handle: (http: Context, services: Services) => Promise<string>,
): Typed<never, never> {
  return route(key, parts, async ({ http }, services) => http.redirect(await handle(http, services), 303));
}

/** For a file or a page: `handle` makes the whole answer. */
export function raw<Who extends Audience, Query = unknown>(
  key: `${Route['method']} ${string}`,
  parts: Description<Who> & Required<Pick<Route, 'media'>> & { query?: z.ZodObject & z.ZodType<Query> },
  handle: (call: Call<Who, Query>, services: Services) => Promise<Response>,
): Typed<never, never> {
  return route(key, parts, handle);
}

export function listed<Item>(page: Page<Item>): Listing<Item> {
  return { items: [...page], nextCursor: page.nextCursor };
}
