import type { Transition } from './transition.ts';

/** Asked before each new call or effect. Under a pause of the whole agent, the ticket stops where it stands. */
export function stopsForPause(transition: Transition): boolean {
  if (!transition.state.paused && transition.isPaused()) transition.append({ type: 'ticket_paused' });
  return transition.state.paused;
}

export function endPause(transition: Transition): void {
  if (transition.state.paused && !transition.isPaused()) transition.append({ type: 'ticket_resumed' });
}
