import type { ComponentChildren } from 'preact';
import { type AnyStatus, statusName } from '../words/statuses.ts';

export type Tone = 'neutral' | 'info' | 'good' | 'warn' | 'bad';

const TONES: Partial<Record<AnyStatus, Tone>> = {
  working: 'info',
  checking: 'info',
  sending: 'info',
  pending: 'info',
  granted: 'good',
  used: 'good',
  committed: 'good',
  resolved: 'good',
  paused: 'warn',
  waiting_for_staff: 'warn',
  waiting_for_provider: 'info',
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

export function Status({ of }: { of: AnyStatus }) {
  return <Badge tone={TONES[of]}>{statusName(of)}</Badge>;
}
