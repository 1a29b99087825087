import { eventually } from './harness.ts';

/** Holds the code under test at one spot, so that a test can act at exactly that moment. */
export function gate() {
  let arrive!: () => void;
  let open!: () => void;
  const reached = new Promise<void>((resolve) => (arrive = resolve));
  const opened = new Promise<void>((resolve) => (open = resolve));
  return { reached, open, pass: () => (arrive(), opened) };
}

export const untilPast = (time: string | number) => eventually(() => Date.now() > new Date(time).getTime());
