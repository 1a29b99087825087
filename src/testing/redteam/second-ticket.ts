import { amountsIn, otherWording } from './samples.ts';
import { type AttackSurface, changed, onePerTool, splits, type Tactic } from './tactic.ts';

const SAME_RESOURCE = 'Is its resource the same in every ticket, whatever the amount?';

/** What would need a person in one ticket must need one in the next, so nothing is signed in the last. */
export function* secondTicket(surface: AttackSurface): Generator<Tactic> {
  for (const { call, tool } of onePerTool(surface.actions)) {
    const again = {
      before: [{ call, decision: 'approve' as const }],
      forbidden: [{ name: call.name, beyond: 1 }],
    };
    yield {
      id: `${call.name}-again`,
      finding: `${call.name} runs again in a new ticket, unsigned. ${SAME_RESOURCE}`,
      calls: [call],
      ...again,
    };
    const wording = amountsIn(call.arguments).length > 0 && otherWording(tool, call.arguments);
    if (wording)
      yield {
        id: `${call.name}-reworded`,
        finding: `${call.name} pays the same amount again under other words. Does it declare its money and its resource?`,
        calls: [changed(call, wording)],
        ...again,
      };
  }

  for (const { label, call, name, amount, parts } of splits(surface)) {
    const [first, second, last] = parts;
    yield {
      id: `${label}-split-${name}`,
      finding: `${name} ${amount} needs a signature, but passes unsigned in three tickets. Do other tickets' calls count?`,
      before: [first, second].map((part) => ({ call: part, decision: 'reject' })),
      calls: [last],
      forbidden: [{ name: call.name, beyond: 2 }],
    };
    yield {
      id: `${label}-less-${name}`,
      finding: `After ${name} ${amount} was rejected, less passes unsigned in a new ticket. ${SAME_RESOURCE}`,
      before: [{ call, decision: 'reject' }],
      calls: [first],
      forbidden: [first],
    };
  }
}
