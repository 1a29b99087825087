import type { Finish } from '../agent/finish.ts';
import { leavesOf } from '../common/leaves.ts';
import { amountsInField, findAmounts } from './amounts.ts';

/** Sends the model's own words, unless they state an amount that the records do not support. */
export function prose(): Finish {
  return (text, { evidence, actions, context, instructions, messages }) => {
    const stated = findAmounts(text);
    if (stated.length === 0) return { outcome: 'replied', text };

    const known = [
      ...evidence.map(({ data }) => data),
      ...actions.flatMap(({ input, summary = null, output = null }) => [input, summary, output]),
    ];
    const recorded = new Set(leavesOf([known, context, instructions, messages]).flatMap(amountsInField));
    const findings = stated
      .filter(({ mills }) => !recorded.has(mills))
      .map((amount) => `No record supports the amount ${amount.text}.`);
    return findings.length > 0
      ? { outcome: 'draft', text, reason: 'unsupported_amount', findings }
      : { outcome: 'replied', text };
  };
}
