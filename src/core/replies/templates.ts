import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Ending, Finish, Records } from '../../agent/finish.ts';
import { CountersignError } from '../../common/errors.ts';
import type { JsonObject } from '../../common/json.ts';

export interface Template<Values = Record<string, unknown>> {
  /** Tells the model when to pick it. */
  description: string;
  /**
   * The results that the model must point at, by name. A result that does not fit `shape` is refused, so
   * `z.literal('shipped')` keeps a template about shipping away from an order that has not shipped.
   */
  evidence?: { [Name in keyof Values]: { tool: string; shape: z.ZodType<Values[Name]> } };
  text(values: Values, records: Records): string;
  /** A person sends it. */
  draft?: boolean;
}

/** Infers the values of `text` from `evidence`. */
export function template<Values>(definition: Template<Values>): Template<Values> {
  return definition;
}

const choiceSchema = z.strictObject({
  template: z.string(),
  evidence: z.record(z.string(), z.string()).default({}),
});

/** The model picks a template and points at evidence. None of its words reach the customer. */
export function templates(definitions: Readonly<Record<string, Template>>): Finish {
  const byName = new Map(Object.entries(definitions));
  checkTemplates(byName);

  const finish: Finish = (text, records) => {
    const choice = readChoice(text);
    if (!choice) return unresolved('invalid_template_choice');
    const chosen = byName.get(choice.template);
    if (!chosen) return unresolved('unknown_template');

    const values: JsonObject = {};
    for (const [name, { tool, shape }] of Object.entries(chosen.evidence ?? {})) {
      const cited = records.evidence.find(({ ref }) => ref === choice.evidence[name]);
      if (!cited) return unresolved('missing_evidence');
      const parsed = shape.safeParse(cited.data);
      if (cited.tool !== tool || !parsed.success) return unresolved('wrong_evidence');
      const latest = records.evidence.findLast(
        (each) => each.tool === tool && isDeepStrictEqual(each.input, cited.input),
      );
      if (!isDeepStrictEqual(latest?.data, cited.data)) return unresolved('stale_evidence');
      Object.assign(values, { [name]: parsed.data });
    }
    return {
      outcome: chosen.draft ? 'draft' : 'replied',
      text: chosen.text(values, records),
      data: { template: choice.template, values },
    };
  };
  finish.instructions = instructionsFor(byName);
  return finish;
}

const unresolved = (reason: string): Ending => ({ outcome: 'unresolved', reason });

function readChoice(text: string) {
  const json = text.trim().replace(/^```(?:json)?|```$/g, '');
  try {
    return choiceSchema.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}

function instructionsFor(byName: ReadonlyMap<string, Template>): string {
  const choices = [...byName].map(([name, { description, evidence = {} }]) => {
    const refs = Object.entries(evidence).map(([slot, { tool }]) => [slot, `<ref of a ${tool} result>`]);
    return `- ${description}: ${JSON.stringify({ template: name, evidence: Object.fromEntries(refs) })}`;
  });
  return [
    'The customer never sees your words. End each turn with one of these JSON objects and nothing else.',
    'A ref is the "ref" of a tool result, such as E1. If no template fits, hand the ticket to a person.',
    ...choices,
  ].join('\n');
}

function checkTemplates(byName: ReadonlyMap<string, Template>): void {
  const refuse = (problem: string) => new CountersignError('invalid_definition', problem);
  if (byName.size === 0) throw refuse('templates() needs at least one template');
  for (const [name, definition] of byName) {
    if (!definition?.description) throw refuse(`Template "${name}": description must be text`);
    if (typeof definition.text !== 'function') throw refuse(`Template "${name}": text must be a function`);
    for (const [slot, cited] of Object.entries(definition.evidence ?? {})) {
      if (typeof cited?.tool !== 'string' || typeof cited.shape?.safeParse !== 'function') {
        throw refuse(`Template "${name}": evidence.${slot} needs a tool's name and a zod shape`);
      }
    }
  }
}
