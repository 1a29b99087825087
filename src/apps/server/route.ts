import type { Context } from 'hono';
import { z } from 'zod';
import type { Page } from '../../client/api.ts';
import { idSchema, type TicketRef } from '../../common/identity.ts';
import { validate } from '../../common/validate.ts';
import { admit, type Audience, type Audiences, callerKey } from './access/guard.ts';
import { readJson } from './body.ts';
import type { Acknowledgement, Api, Listing, Streams } from './contract.ts';
import { acknowledgement } from './schemas/answers.ts';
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
  query?: z.ZodType;
  body?: z.ZodType;
  /** Missing where the answer is a redirect. */
  response?: z.ZodType;
  /** The name of its server-sent events, whose data is `response`. */
  event?: string;
  serve(http: Context, services: Services): Promise<Response>;
}

export interface Call<Who extends Audience, Query = unknown, Body = unknown> {
  caller: Audiences[Who];
  /** The path's parameters. One that the path lacks is empty. */
  params: TicketRef;
  query: Query;
  body: Body;
  http: Context;
}

type Part<Key extends keyof Api, Name extends string> = Api[Key][Name & keyof Api[Key]];
type Keys<Method extends string> = Extract<keyof Api, `${Method} ${string}`>;

const paramsSchema = z.object({ tenant: idSchema.default(''), id: idSchema.default('') });

function route<Who extends Audience, Query, Body>(
  key: string,
  parts: Description<Who> &
    Pick<Route, 'response' | 'event'> & { query?: z.ZodType<Query>; body?: z.ZodType<Body> },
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
        body: parts.body && validate(parts.body, await readJson(http), 'body'),
      };
      return respond(call as Call<Who, Query, Body>, services);
    },
  };
}

export function read<Key extends Keys<'GET'>, Who extends Audience>(
  key: Key,
  parts: Description<Who> & {
    query?: z.ZodType<Part<Key, 'query'>>;
    response: z.ZodType<Part<Key, 'response'>>;
  },
  handle: (call: Call<Who, Part<Key, 'query'>>, services: Services) => Promise<Part<Key, 'response'>>,
): Route {
  return route(key, parts, async (call, services) =>
    call.http.json<object>((await handle(call, services)) as object),
  );
}

export function write<Key extends Keys<'POST'>, Who extends Audience>(
  key: Key,
  parts: Description<Who> & { body: z.ZodType<Part<Key, 'body'>> },
  handle: (call: Call<Who, unknown, Part<Key, 'body'>>, services: Services) => Promise<Acknowledgement>,
): Route {
  return route(key, { ...parts, response: acknowledgement }, async (call, services) => {
    const answer = await handle(call, services);
    const by = call.caller && callerKey(call.caller);
    services.logger.info({ path: call.http.req.path, by, result: answer.result }, 'Acknowledged a write');
    return call.http.json(answer, answer.result === 'queued' ? 202 : 200);
  });
}

export function stream<Key extends keyof Streams, Who extends Exclude<Audience, 'anyone'>>(
  key: Key,
  parts: Description<Who> & { event: Streams[Key]['event']; response: z.ZodType<Streams[Key]['data']> },
  open: (call: Call<Who>, services: Services) => Promise<Feed<Streams[Key]['data']>>,
): Route {
  return route(key, parts, async (call, services) =>
    serveStream(call, services, parts.event, await open(call, services)),
  );
}

/** For a browser: `handle` says where it goes next. */
export function redirect(
  key: `GET ${string}`,
  parts: Description<'anyone'>,
  handle: (http: Context, services: Services) => Promise<string>,
): Route {
  return route(key, parts, async ({ http }, services) => http.redirect(await handle(http, services), 303));
}

export function listed<Item>(page: Page<Item>): Listing<Item> {
  return { items: [...page], nextCursor: page.nextCursor };
}
