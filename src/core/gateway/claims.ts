import { type Ask, type AskOptions, ask, type Deny } from '../../agent/policy.ts';
import { toMs } from '../../common/duration.ts';
import { deriveId, hashOf } from '../../common/hash.ts';
import { type Money, moneySchema } from '../../common/money.ts';
import { validate } from '../../common/validate.ts';
import { callbackArguments, type Case } from './judge.ts';

// What an action takes from state that tickets share. Keys are hashed, since they may hold customers' text.

export interface Charge {
  counter: string;
  amount: number;
  max: number;
  windowMs: number;
  exceeded: Ask | Deny;
}

function text(value: unknown, source: string): string {
  if (typeof value !== 'string' || value === '') throw new Error(`${source} must return text`);
  return value;
}

export function summaryOf(subject: Case): string {
  return text(subject.tool.summary(...callbackArguments(subject)), 'summary').toWellFormed();
}

export function moneyOf(subject: Case): Money | undefined {
  const { tool } = subject;
  return tool.money && validate(moneySchema, tool.money(...callbackArguments(subject)), 'money');
}

/** Two effects of one tool on one resource repeat each other if they move the same money, whatever words come with it. */
export function fingerprintOf({ name, input }: Case, resource: string, money?: Money): string {
  return deriveId('fingerprint', resource, hashOf([name, money?.amount ? money : input]));
}

type Target = Pick<Case, 'state' | 'name' | 'tool' | 'input' | 'facts'>;

export function resourceKeyOf(subject: Target): string | undefined {
  const { tool } = subject;
  return tool.resource && text(tool.resource(...callbackArguments(subject)), 'resource');
}

export function resourceOf(subject: Target, key = resourceKeyOf(subject)): string {
  const { tenant, id } = subject.state.principal;
  return key === undefined
    ? deriveId('principal', tenant, subject.name, id)
    : deriveId('resource', tenant, key);
}

export function chargesOf(subject: Case): Charge[] {
  const { tenant, id } = subject.state.principal;
  return (subject.tool.limits ?? []).map((limit) => {
    const { name, per, max, window, exceeded = ask() } = limit;
    const amount = limit.amount ? limit.amount(...callbackArguments(subject)) : 1;
    if (!Number.isSafeInteger(amount) || amount < 0) {
      throw new Error(`The amount for the limit "${name}" must be a whole number, 0 or more`);
    }
    const owner =
      typeof per === 'function'
        ? ['key', text(per(...callbackArguments(subject)), 'per')]
        : [per, per === 'customer' ? id : ''];
    const named = <Options extends AskOptions>(each: Options) => ({ ...each, rule: each.rule ?? name });
    return {
      counter: deriveId('counter', tenant, name, ...owner),
      amount,
      max,
      windowMs: toMs(window),
      exceeded: exceeded.kind === 'ask' ? { ...named(exceeded), also: exceeded.also?.map(named) } : exceeded,
    };
  });
}
