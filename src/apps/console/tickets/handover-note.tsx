import type { Handover } from '../../../core/journal/view-types.ts';
import { ModelWords } from '../ui/conversation.tsx';
import { label } from '../ui/format.ts';
import { Section } from '../ui/section.tsx';
import { Code, Text } from '../ui/text.tsx';
import { Actions } from './records.tsx';

export function HandoverNote({ handover }: { handover: Handover }) {
  return (
    <>
      <Section title="Why the agent stopped">
        <p>
          {label(handover.outcome)} {handover.reason && <Code>{handover.reason}</Code>}
        </p>
        {handover.modelNote && <ModelWords>{handover.modelNote}</ModelWords>}
      </Section>
      <Actions title="Done" actions={handover.done} none="Nothing is known to have been done." />
      <Actions title="Sent, but not known to have landed" actions={handover.unsettled} />
      <Actions title="Requests that the handover ended" actions={handover.voided} />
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
