import { useLayoutEffect, useState } from 'preact/hooks';
import type { ApprovalRequest } from '../../../core/journal/view-types.ts';
import type { Acknowledgement, ApprovalCard } from '../../server/contract.ts';
import { hasCode } from '../api/call.ts';
import { useConsole } from '../state/console.ts';
import { useShortcuts } from '../ui/shortcuts.ts';
import { useNow } from '../ui/time.tsx';
import { attemptDecision, saveAttempt, useAttempts, type Verdict } from './attempts.ts';
import { DecisionStatus } from './decision-status.tsx';
import { EditDialog } from './edit-dialog.tsx';
import { VerdictDialog } from './verdict-dialog.tsx';
import { isSignedBy } from './wording.ts';

const BUTTONS = [
  { verdict: 'reject', name: 'Reject', key: 'r' },
  { verdict: 'edit', name: 'Edit', key: 'e' },
  { verdict: 'approve', name: 'Approve', key: 'a' },
] as const;

export function Decision({ card }: { card: ApprovalCard }) {
  const { request } = card;
  // The dialog keeps the request as it was when the person chose, and the signature covers that.
  const [choice, setChoice] = useState<{ verdict: Verdict; request: ApprovalRequest }>();
  const inTime = useNow() < Date.parse(request.expiresAt);
  const me = useConsole().session.staff.id;
  const attempt = useAttempts(me).find(({ requestId }) => requestId === request.id);
  const signed = isSignedBy(request, me);
  const isUnderWay = attempt?.result === 'sending' || attempt?.result === 'queued';
  const mayDecide = card.maySign && inTime && !isUnderWay && attempt?.result !== 'accepted';
  const mayRevoke = !isUnderWay && (request.status === 'granted' || (request.status === 'open' && signed));
  const mayWithdraw = !isUnderWay && request.status === 'open' && request.proposedBy?.id === me;
  const choose = (verdict: Verdict) => () => setChoice({ verdict, request });
  useShortcuts(
    mayDecide ? Object.fromEntries(BUTTONS.map(({ key, verdict }) => [key, choose(verdict)])) : {},
  );

  // The card shows it, so no notice needs to.
  useLayoutEffect(() => {
    if (attempt && attempt.result !== 'sending' && !attempt.seen) saveAttempt(me, { ...attempt, seen: true });
  }, [attempt]);

  async function decide(verdict: Verdict, send: () => Promise<Acknowledgement>) {
    try {
      await attemptDecision(me, card, verdict, send);
    } catch (error) {
      // Any other failure can be put right, so the dialog stays open with it.
      if (
        !hasCode(error, 'already_decided', 'expired', 'changed', 'closed') ||
        error.reason === 'summary_changed'
      )
        throw error;
    }
  }

  function dialog(verdict: Verdict, shown: ApprovalRequest) {
    const props = {
      request: shown,
      onSign: (send: () => Promise<Acknowledgement>) => decide(verdict, send),
      onClose: () => setChoice(undefined),
    };
    return verdict === 'edit' ? (
      <EditDialog {...props} moneyDecimals={card.moneyDecimals} />
    ) : (
      <VerdictDialog {...props} verdict={verdict} />
    );
  }

  return (
    <>
      <DecisionStatus card={card} attempt={attempt} inTime={inTime} signed={signed} />
      <div class="buttons">
        {mayRevoke && (
          <button class="aside" onClick={choose('revoke')}>
            Revoke
          </button>
        )}
        {mayWithdraw && (
          <button class="aside" onClick={choose('reject')}>
            Withdraw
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
      {choice && dialog(choice.verdict, choice.request)}
    </>
  );
}
