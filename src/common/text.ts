// The console loads this file, so it imports nothing.

/** Cuts the text after `longest` characters, and marks the cut. */
export const shortened = (text: string, longest: number) =>
  text.length > longest ? `${text.slice(0, longest).toWellFormed()}…` : text;

export const plural = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Spells each UTF-16 unit as JSON would escape it, such as `\u202e`. */
export const unicodeEscapes = (text: string) =>
  text.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

export const commaList = (text: string) =>
  text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);

/** 1999 with two decimals is `19.99`, with no rounding on the way. */
export function decimalText(minorUnits: number, decimals: number): string {
  const digits = String(Math.abs(minorUnits)).padStart(decimals + 1, '0');
  const point = digits.length - decimals;
  return `${minorUnits < 0 ? '-' : ''}${digits.slice(0, point)}${decimals > 0 ? '.' : ''}${digits.slice(point)}`;
}

/** A code as a label: `waiting_for_approver` reads "Waiting for approver". */
export const label = (code: string) => code.charAt(0).toUpperCase() + code.slice(1).replaceAll('_', ' ');
