import { isRecord, type Json, type JsonObject } from '../../../common/json.ts';
import { splitHidden } from '../ui/hidden-characters.ts';

/** Indented JSON in which every invisible character is an escape, since a text box would hide it. */
export function jsonText(value: unknown): string {
  return splitHidden(JSON.stringify(value, null, 2), 'exact')
    .map((piece) => {
      if ('text' in piece) return piece.text;
      return piece.hidden === '\n' ? '\n' : piece.hidden.split('').map(unicodeEscape).join('');
    })
    .join('');
}

const unicodeEscape = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

const isPlainText = (value: unknown): value is string =>
  typeof value === 'string' && splitHidden(value, 'exact').every((piece) => 'text' in piece);

/** One form field per argument. Only text with nothing hidden in it is edited without JSON's quotes. */
export function argumentFields(input: JsonObject) {
  return Object.entries(input).map(([name, value], index) => ({
    name,
    field: `argument-${index}`,
    ...(isPlainText(value)
      ? { kind: 'text', text: value }
      : { kind: typeof value === 'number' ? 'number' : 'JSON', text: jsonText(value) }),
  }));
}

export function readFields(original: JsonObject, typed: (field: string) => string): JsonObject {
  return Object.fromEntries(
    argumentFields(original).map(({ name, field, kind }) => {
      if (kind === 'text') return [name, typed(field)];
      return [
        name,
        readJson(typed(field), `${name} must be ${kind === 'number' ? 'a number' : 'valid JSON'}.`),
      ];
    }),
  );
}

export function readObject(text: string): JsonObject {
  const complaint = 'The arguments must be a valid JSON object.';
  const value = readJson(text, complaint);
  if (!isRecord(value)) throw new Error(complaint);
  return value as JsonObject;
}

export function readJson(text: string, complaint: string): Json {
  try {
    return JSON.parse(text, (_key, value: unknown) => {
      // 1e999 would be sent as null.
      if (value === Infinity || value === -Infinity) throw new RangeError('A number is too large');
      return value;
    }) as Json;
  } catch (cause) {
    throw new Error(complaint, { cause });
  }
}
