import type { JsonObject } from '../../../common/json.ts';
import type { Money } from '../../../common/money.ts';
import { decimalText } from '../../../common/text.ts';

/** An argument that holds money in minor units, which people type in major ones. */
export interface Amount {
  decimals: number;
  currency?: string;
}

const CENTS = /^cents$|Cents$|_cents$/;

/** The one argument that equals the action's declared money, and any whose name says that it holds cents. */
export function amountsOf(
  names: readonly string[],
  declared?: { input: JsonObject; money: Money; decimals: number },
): Map<string, Amount> {
  const equal = names.filter((name) => declared && declared.input[name] === declared.money.amount);
  const amount = declared
    ? { decimals: declared.decimals, currency: declared.money.currency }
    : { decimals: 2 };
  const isAmount = (name: string) => CENTS.test(name) || (equal.length === 1 && equal[0] === name);
  return new Map(names.filter(isAmount).map((name) => [name, amount]));
}

/** `totalCents` is typed as a total, and `cents` as an amount. */
export function amountName(argument: string): string {
  const name = argument.replace(CENTS, '') || 'amount';
  return name.charAt(0).toUpperCase() + name.slice(1);
}

export const amountText = (minor: number, { decimals }: Amount) => decimalText(minor, decimals);

/** Takes `60`, `$60.5`, `60,00` and `1,234.50`. `1,234` could be either of two amounts, and is refused. */
export function readAmount(typed: string, amount: Amount, name: string): number {
  const text = typed.replace(amount.currency ?? '', '').replace(/[\p{Sc}\s']/gu, '');
  const [, sign = '', whole = '', fraction = ''] =
    /^(-?)(\d+)(?:[.,](\d+))?$/.exec(text) ??
    /^(-?)(\d{1,3}(?:,\d{3})+)\.(\d+)$/.exec(text) ??
    /^(-?)(\d{1,3}(?:\.\d{3})+),(\d+)$/.exec(text) ??
    [];
  const minor = Number(sign + whole.replace(/\D/g, '') + fraction.padEnd(amount.decimals, '0'));
  if (
    !whole ||
    fraction.length > amount.decimals ||
    /^-?\d{1,3},\d{3}$/.test(text) ||
    !Number.isSafeInteger(minor)
  )
    throw new Error(`${name} must be written like ${amountText(1234 * 10 ** amount.decimals, amount)}.`);
  return minor;
}
