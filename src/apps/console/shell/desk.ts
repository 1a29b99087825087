import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Counts, Session } from '../../server/contract.ts';

/** What every page shares. */
export interface Desk {
  session: Session;
  counts: Counts | undefined;
  /** The tenant that lists are narrowed to. Empty: all of the person's tenants. */
  tenant: string;
  setTenant: (tenant: string) => void;
  toast: (message: string) => void;
}

export const DeskContext = createContext<Desk | undefined>(undefined);

export function useDesk(): Desk {
  const desk = useContext(DeskContext);
  if (!desk) throw new Error('useDesk needs a session');
  return desk;
}
