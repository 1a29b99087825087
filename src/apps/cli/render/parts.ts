import ms from 'ms';
import type { Approver } from '../../../common/identity.ts';
import type { Json } from '../../../common/json.ts';
import { LOOK_ALIKE } from '../../../common/look-alikes.ts';
import { unicodeEscapes } from '../../../common/text.ts';
import { table } from '../output.ts';

/** `in 4h` or `3m ago`. */
export function relative(time: string): string {
  const ahead = Math.round((Date.parse(time) - Date.now()) / 1000) * 1000;
  if (ahead === 0) return 'now';
  return ahead > 0 ? `in ${ms(ahead)}` : `${ms(-ahead)} ago`;
}

export const when = (time: string) => `${time} (${relative(time)})`;

export const withReason = (word: string, reason?: string) => (reason ? `${word} (${reason})` : word);

export const person = (by: Approver) =>
  withReason(by.id, by.kind === 'staff' ? by.roles.join(', ') : by.kind);

const DECEPTIVE = new RegExp(String.raw`[\p{Cf}\p{DI}]|${LOOK_ALIKE}`, 'gu');

/** One line, with invisible and look-alike characters spelled out, since an approver must see every one. */
export function exactly(value: Json | undefined): string | undefined {
  if (value === undefined || value === null) return undefined;
  return JSON.stringify(value).replace(DECEPTIVE, unicodeEscapes);
}

/** Labelled lines. Those without a value are left out. */
export function fields(values: Record<string, string | number | undefined>): string {
  return table(Object.entries(values).filter(([, value]) => value !== undefined && value !== ''));
}

export const paragraphs = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join('\n\n');
