import type { ComponentChildren } from 'preact';
import type { Tone } from './badge.tsx';

interface Props {
  name: ComponentChildren;
  /** From 0 to 1. */
  share: number;
  tone?: Tone;
  /** The figure itself, which is all that a screen reader needs. */
  children: ComponentChildren;
}

export function Bar({ name, share, tone = 'info', children }: Props) {
  return (
    <p class={`bar ${tone}`}>
      <span>{name}</span>
      <span class="figure">{children}</span>
      <span class="track">
        <span style={{ width: `${Math.min(1, share) * 100}%` }} />
      </span>
    </p>
  );
}
