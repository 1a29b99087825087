import type { ComponentChildren } from 'preact';
import type { Draft, Reply } from '../../../core/journal/view-types.ts';
import type { ActionStatus, Outcome, RequestStatus, TicketStatus } from '../../../common/vocabulary.ts';
import { label } from './format.ts';

export type Tone = 'neutral' | 'info' | 'good' | 'warn' | 'bad';

type Known = TicketStatus | ActionStatus | RequestStatus | Outcome | Reply['delivery'] | Draft['status'];

const TONES: Partial<Record<Known, Tone>> = {
  working: 'info',
  checking: 'info',
  sending: 'info',
  pending: 'info',
  granted: 'good',
  used: 'good',
  committed: 'good',
  replied: 'good',
  sent: 'good',
  open: 'warn',
  requested: 'warn',
  waiting_for_approver: 'warn',
  draft: 'warn',
  unknown: 'warn',
  with_people: 'info',
  denied: 'bad',
  rejected: 'bad',
  revoked: 'bad',
  failed: 'bad',
  reversed: 'bad',
};

export function Badge({ tone = 'neutral', children }: { tone?: Tone; children: ComponentChildren }) {
  return <span class={`badge ${tone}`}>{children}</span>;
}

export function Status({ of }: { of: Known }) {
  return <Badge tone={TONES[of]}>{of === 'used' || of === 'granted' ? 'Approved' : label(of)}</Badge>;
}
