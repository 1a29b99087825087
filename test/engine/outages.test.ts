import { expect, test } from '@jest/globals';
import { outageOf } from '../../src/worker/failures.ts';
import { listen } from '../support/loopback.ts';

const thrown = (fields: object) => Object.assign(new Error('failed'), fields);

test.each([
  [{ code: 'ECONNRESET' }, 'unavailable'],
  [{ cause: { cause: { code: 'EAI_AGAIN' } } }, 'unavailable'],
  [{ type: 'StripeConnectionError' }, 'unavailable'],
  [{ statusCode: 503 }, 'unavailable'],
  [{ response: { status: 429 } }, 'unavailable'],
  [{ $metadata: { httpStatusCode: 500 } }, 'unavailable'],
  [{ status: 408 }, 'timeout'],
  [{ code: 'ETIMEDOUT' }, 'timeout'],
  [{ name: 'TimeoutError' }, 'timeout'],
  [{ status: 404 }, undefined],
  [{ code: 'ENOENT' }, undefined],
  [{ name: 'TypeError' }, undefined],
])('an error with %j is %s', (fields, kind) => {
  expect(outageOf(thrown(fields))?.kind).toBe(kind);
});

test.each([undefined, null, 'text', 42])('a thrown %p is a bug', (value) => {
  expect(outageOf(value)).toBeUndefined();
});

test("fetch's own failure is an outage", async () => {
  const server = await listen((_request, _body, response) => response.destroy());
  const error = await fetch(server.url).catch((failure) => failure);
  await server.close();
  expect(outageOf(error)).toEqual({ kind: 'unavailable' });
});

test('Retry-After is read from either kind of headers', () => {
  for (const headers of [{ 'retry-after': '7' }, new Headers({ 'Retry-After': '7' })]) {
    expect(outageOf(thrown({ status: 429, headers }))?.retryAfterMs).toBe(7000);
  }
});
