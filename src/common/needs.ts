import type { Need } from './vocabulary.ts';

/** Such as `2 × lead and finance`. */
export const needsText = (needs: readonly Need[]) =>
  needs.map(({ role, count }) => (count > 1 ? `${count} × ${role}` : role)).join(' and ');

export const whoMustSign = ({ needs, escalatedTo }: { needs: readonly Need[]; escalatedTo?: string }) =>
  escalatedTo ? `${needsText(needs)}, or ${escalatedTo}` : needsText(needs);
