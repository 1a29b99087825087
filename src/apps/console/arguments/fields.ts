import { isRecord, type Json, type JsonObject } from '../../../common/json.ts';
import { unicodeEscapes } from '../../../common/text.ts';
import { splitHidden } from '../ui/hidden-characters.ts';
import { type Amount, amountName, amountText, readAmount } from './amounts.ts';

/** Indented JSON in which every invisible character is an escape, since a text box would hide it. */
export function jsonText(value: unknown): string {
  return splitHidden(JSON.stringify(value, null, 2), 'exact')
    .map((piece) => {
      if ('text' in piece) return piece.text;
      return piece.hidden === '\n' ? '\n' : unicodeEscapes(piece.hidden);
    })
    .join('');
}

const isPlainText = (value: unknown): value is string =>
  typeof value === 'string' && splitHidden(value, 'exact').every((piece) => 'text' in piece);

/** What is known about the arguments besides their values. */
export interface FormHints {
  /** The JSON Schema of the whole input. Its arguments get a field even where they have no value yet. */
  schema?: JsonObject;
  amounts?: ReadonlyMap<string, Amount>;
}

export interface ArgumentField {
  /** The argument, what a person reads above its box, and the box's name in the form. */
  name: string;
  label: string;
  field: string;
  kind: 'text' | 'number' | 'JSON' | 'amount';
  text: string;
  amount?: Amount;
  choices?: string[];
  description?: string;
  isRequired: boolean;
}

function kindOf(value: Json | undefined, { type }: JsonObject, amount?: Amount): ArgumentField['kind'] {
  const isNumber = value === undefined ? type === 'integer' || type === 'number' : typeof value === 'number';
  if (isNumber) return amount && Number.isSafeInteger(value ?? 0) && type !== 'number' ? 'amount' : 'number';
  return (value === undefined ? type === 'string' : isPlainText(value)) ? 'text' : 'JSON';
}

const objectAt = (holder: JsonObject | undefined, key: string): JsonObject => {
  const value = holder && Object.hasOwn(holder, key) ? holder[key] : undefined;
  return isRecord(value) ? (value as JsonObject) : {};
};

/** One form field per argument. Only text with nothing hidden in it is edited without JSON's quotes. */
export function argumentFields(input: JsonObject, { schema, amounts }: FormHints = {}): ArgumentField[] {
  const properties = objectAt(schema, 'properties');
  const names = new Set([...Object.keys(properties), ...Object.keys(input)]);
  return [...names].map((name, index) => {
    const value = Object.hasOwn(input, name) ? input[name] : undefined;
    const property = objectAt(properties, name);
    const kind = kindOf(value, property, amounts?.get(name));
    const amount = kind === 'amount' ? amounts?.get(name) : undefined;
    const textOf = (each: Json) =>
      amount
        ? amountText(Number(each), amount)
        : kind === 'text' && typeof each === 'string'
          ? each
          : jsonText(each);
    const choices: unknown = property.type === 'boolean' ? [true, false] : property.enum;
    return {
      name,
      label: amount ? amountName(name) : name,
      field: `argument-${index}`,
      kind,
      text: value === undefined ? '' : textOf(value),
      amount,
      choices: Array.isArray(choices) ? choices.map(textOf) : undefined,
      description: typeof property.description === 'string' && !amount ? property.description : undefined,
      isRequired: Array.isArray(schema?.required) && schema.required.includes(name),
    };
  });
}

/** An empty box leaves its argument out, unless that had a value. */
export function readFields(
  original: JsonObject,
  typed: (field: string) => string,
  hints: FormHints = {},
): JsonObject {
  return Object.fromEntries(
    argumentFields(original, hints)
      .filter(({ name, field }) => Object.hasOwn(original, name) || typed(field) !== '')
      .map(({ name, label, field, kind, amount }) => {
        if (kind === 'text') return [name, typed(field)];
        if (amount) return [name, readAmount(typed(field), amount, label)];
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
