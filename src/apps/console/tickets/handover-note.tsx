import type { Handover } from '../../../core/journal/view-types.ts';
import { ModelWords } from '../ui/conversation.tsx';
import { Section } from '../ui/section.tsx';
import { Text } from '../ui/text.tsx';
import { whyStopped } from '../words/reasons.ts';

export function HandoverNote({ handover }: { handover: Handover }) {
  return (
    <>
      <Section title="Why the agent stopped">
        <p>
          <Text>{whyStopped(handover.outcome, handover.reason)}</Text>
        </p>
        {handover.modelNote && <ModelWords>{handover.modelNote}</ModelWords>}
      </Section>
      {handover.unknowns.length > 0 && (
        <Section title="Still unknown">
          <ul class="bullets">
            {handover.unknowns.map((unknown) => (
              <li key={unknown}>
                <Text>{unknown}</Text>
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}
