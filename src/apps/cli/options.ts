import { InvalidArgumentError, Option } from 'commander';
import { type Duration, isDuration } from '../../common/duration.ts';
import { messageOf } from '../../common/errors.ts';
import { isRecord, type Json, type JsonObject } from '../../common/json.ts';

export const jsonOption = () => new Option('--json', 'print JSON');

export const configOption = () =>
  new Option('-c, --config <module>', 'the config module (default: ./countersign.config.ts)').env(
    'COUNTERSIGN_CONFIG',
  );

export const summaryOption = () =>
  new Option('--summary <text>', 'as `preview` printed it; refused if the action would now do otherwise');

// Parsers for the values of options.

export const integer =
  (min: number, max = Number.MAX_SAFE_INTEGER) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    const range = max === Number.MAX_SAFE_INTEGER ? `of at least ${min}` : `from ${min} to ${max}`;
    throw new InvalidArgumentError(`It must be a whole number ${range}.`);
  };

export const port = integer(0, 65_535);

export function duration(text: string): Duration {
  if (isDuration(text)) return text;
  throw new InvalidArgumentError('It must be a duration such as 500ms, 30s, 4h or 7d.');
}

export function jsonValue(text: string): Json {
  try {
    return JSON.parse(text) as Json;
  } catch (error) {
    throw new InvalidArgumentError(`It must be JSON: ${messageOf(error)}.`);
  }
}

export function jsonObject(text: string): JsonObject {
  const value = jsonValue(text);
  if (isRecord(value)) return value;
  throw new InvalidArgumentError('It must be a JSON object.');
}
