import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Counts, Session } from '../../server/contract.ts';

/** What every page shares. */
export interface ConsoleState {
  session: Session;
  /** `approvals` counts the requests that wait for this person. */
  counts: Counts | undefined;
  /** The tenant that lists are narrowed to. Empty: all of the person's tenants. */
  tenant: string;
  setTenant: (tenant: string) => void;
  /** Bad news `stays` until it is dismissed. */
  toast: (message: string, options?: { stays: boolean }) => void;
}

export const ConsoleContext = createContext<ConsoleState | undefined>(undefined);

export function useConsole(): ConsoleState {
  const state = useContext(ConsoleContext);
  if (!state) throw new Error('useConsole needs a session');
  return state;
}
