import { randomBytes } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { ApplicationFailure, defaultPayloadConverter } from '@temporalio/common';
import {
  decodeOptionalFailureToOptionalError,
  encodeErrorToFailure,
  loadDataConverter,
} from '@temporalio/common/lib/internal-non-workflow/index.js';
import fc from 'fast-check';
import { dataConverterFor } from '../../src/client/codec.ts';
import { cipherFor } from '../../src/store/cipher.ts';
import { textOf } from '../support/histories.ts';

const [oldKey, newKey] = [randomBytes(32).toString('base64'), randomBytes(32).toString('hex')];
const cipher = cipherFor([oldKey]);

test('any body comes back, and never looks the same twice', () => {
  const property = fc.property(fc.jsonValue({ stringUnit: 'binary' }), (value) => {
    const text = JSON.stringify(value);
    const stored = cipher.seal(text, 'a/1');
    expect(cipher.open(stored, 'a/1')).toBe(text);
    expect(cipher.seal(text, 'a/1')).not.toBe(stored);
  });
  fc.assert(property, { seed: 8 });
});

test('a body opens nowhere else, and not after any byte changed or was cut', () => {
  const stored = cipher.seal('{"cents":2000}', 'a/1');
  expect(() => cipher.open(stored, 'a/2')).toThrow('altered or moved');
  const start = stored.lastIndexOf(':') + 1;
  const bytes = Buffer.from(stored.slice(start), 'base64');
  for (let i = 0; i < bytes.length; i++)
    for (const broken of [Buffer.from(bytes.with(i, bytes[i] ^ 1)), bytes.subarray(0, i)])
      expect(() => cipher.open(stored.slice(0, start) + broken.toString('base64'), 'a/1')).toThrow('altered');
});

test('the first key seals, every key opens, and a missing one is named', () => {
  const rotated = cipherFor([newKey, oldKey]);
  expect(rotated.open(cipher.seal('{}', 'a/1'), 'a/1')).toBe('{}');
  expect(rotated.open('{"from":"before encryption"}', 'a/1')).toBe('{"from":"before encryption"}');
  expect(() => cipher.open(rotated.seal('{}', 'a/1'), 'a/1')).toThrow(
    /key \w{12}, which is not in COUNTERSIGN_/,
  );
});

test('a weak key is refused without being repeated', () => {
  expect(() => cipherFor([oldKey, 'hunter2'])).toThrow(/^(?!.*hunter2).*key 2 must be 32 bytes/);
});

test('payloads of every encoding survive a rotation, beside those from before encryption', async () => {
  const values = [{ text: 'canary' }, undefined, new Uint8Array([1, 2])];
  const plain = values.map((value) => defaultPayloadConverter.toPayload(value));
  const sealed = await dataConverterFor([oldKey]).payloadCodecs[0].encode(plain);
  expect(Buffer.from(sealed[0].data).includes('canary')).toBe(false);

  const opened = await dataConverterFor([newKey, oldKey]).payloadCodecs[0].decode([...sealed, plain[0]]);
  expect(opened.map((payload) => defaultPayloadConverter.fromPayload(payload))).toEqual([
    ...values,
    values[0],
  ]);
});

test("a failure's message, stack and cause are encrypted, and come back", async () => {
  const converter = loadDataConverter(dataConverterFor([oldKey]));
  const error = new Error('outer canary', { cause: ApplicationFailure.create({ message: 'inner canary' }) });
  const failure = await encodeErrorToFailure(converter, error);
  expect(textOf(failure)).not.toContain('canary');
  expect(await decodeOptionalFailureToOptionalError(converter, failure)).toMatchObject({
    message: 'outer canary',
    cause: { message: 'inner canary' },
  });
});
