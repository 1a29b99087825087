import { useState } from 'preact/hooks';
import type { ApprovalRequest } from '../../journal/view-types.ts';
import type { Acknowledgement, ApprovalCard } from '../../server/contract.ts';
import { explain } from '../api/answers.ts';
import { hasCode } from '../api/call.ts';
import { useShortcuts } from '../ui/shortcuts.ts';
import { useNow } from '../ui/time.tsx';
import { type Attempt, Standing, type Verdict } from './standing.tsx';
import { VerdictDialog } from './verdict-dialog.tsx';

const BUTTONS = [
  { verdict: 'reject', name: 'Reject', key: 'r' },
  { verdict: 'edit', name: 'Edit', key: 'e' },
  { verdict: 'approve', name: 'Approve', key: 'a' },
] as const;

export function Decision({ card }: { card: ApprovalCard }) {
  const { request } = card;
  // The dialog keeps the request as it was when the person chose, and the signature covers that.
  const [choice, setChoice] = useState<{ verdict: Verdict; request: ApprovalRequest }>();
  const [attempt, setAttempt] = useState<Attempt>();
  const inTime = useNow() < Date.parse(request.expiresAt);
  const mayDecide = request.status === 'open' && card.maySign && inTime && attempt?.result !== 'accepted';
  const choose = (verdict: Verdict) => () => setChoice({ verdict, request });
  useShortcuts(
    mayDecide ? Object.fromEntries(BUTTONS.map(({ key, verdict }) => [key, choose(verdict)])) : {},
  );

  async function record(verdict: Verdict, answer: Promise<Acknowledgement>) {
    try {
      setAttempt({ verdict, result: (await answer).result });
    } catch (error) {
      // Any other failure can be put right, so the dialog stays open with it.
      if (!hasCode(error, 'already_decided', 'expired', 'changed', 'closed')) throw error;
      setAttempt({ verdict, result: 'refused', why: explain(error) });
    }
  }

  return (
    <>
      <Standing card={card} attempt={attempt} inTime={inTime} />
      <div class="buttons">
        {request.status === 'granted' && (
          <button class="aside" onClick={choose('revoke')}>
            Revoke
          </button>
        )}
        {BUTTONS.map(({ verdict, name, key }) => (
          <button
            key={verdict}
            class={verdict === 'approve' ? 'primary' : undefined}
            disabled={!mayDecide}
            aria-keyshortcuts={key.toUpperCase()}
            onClick={choose(verdict)}
          >
            {name} <kbd aria-hidden>{key.toUpperCase()}</kbd>
          </button>
        ))}
      </div>
      {choice && (
        <VerdictDialog
          {...choice}
          onSent={(answer) => record(choice.verdict, answer)}
          onClose={() => setChoice(undefined)}
        />
      )}
    </>
  );
}
