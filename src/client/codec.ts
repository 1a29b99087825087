import { fileURLToPath } from 'node:url';
import type { DataConverter, Payload } from '@temporalio/common';
import { type Keyring, keyringOf } from '../store/keyring.ts';

const ENCODING = 'binary/encrypted';
const KEY_ID = 'encryption-key-id';
// Temporal loads it with `require`, so it is the built file even when this one runs from source.
const FAILURE_CONVERTER = new URL('../../dist/client/failure-converter.cjs', import.meta.url);

/** Encrypts every Temporal payload, and the message and stack of every failure. */
export function dataConverterFor(keys: readonly string[]): DataConverter | undefined {
  const keyring = keyringOf(keys);
  if (!keyring) return undefined;
  return {
    failureConverterPath: fileURLToPath(FAILURE_CONVERTER),
    payloadCodecs: [
      {
        encode: async (payloads) => payloads.map((payload) => seal(keyring, payload)),
        decode: async (payloads) => payloads.map((payload) => open(keyring, payload)),
      },
    ],
  };
}

// Protobuf decodes empty bytes as a plain array.
const bufferOf = (bytes?: Uint8Array | null) => Buffer.from(bytes ?? []);
const textOf = (bytes?: Uint8Array) => bufferOf(bytes).toString();

// The inner encoding stays readable, and is authenticated as the place.
function seal(keyring: Keyring, { metadata, data }: Payload): Payload {
  const inner = textOf(metadata?.encoding);
  const { keyId, bytes } = keyring.seal(bufferOf(data), `a ${inner} payload`);
  return {
    metadata: {
      ...metadata,
      encoding: Buffer.from(ENCODING),
      inner: Buffer.from(inner),
      [KEY_ID]: Buffer.from(keyId),
    },
    data: bytes,
  };
}

function open(keyring: Keyring, payload: Payload): Payload {
  const { encoding, inner, [KEY_ID]: keyId, ...metadata } = payload.metadata ?? {};
  // Written before encryption was turned on.
  if (textOf(encoding) !== ENCODING || !inner) return payload;
  const sealed = { keyId: textOf(keyId), bytes: bufferOf(payload.data) };
  return {
    metadata: { ...metadata, encoding: inner },
    data: keyring.open(sealed, `a ${textOf(inner)} payload`),
  };
}
