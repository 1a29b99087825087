import { messageOf, property } from '../../common/errors.ts';
import type { Notice } from './api.ts';

export const DEFAULT_TIMEOUT = '20s';

export const logFailure =
  (name: string) =>
  (error: unknown, notice?: Notice): void => {
    const about = notice ? ` on attempt ${notice.attempt} at ${notice.type} ${notice.id}` : '';
    const cause = property(error, 'cause');
    console.error(
      `countersign: ${name} failed${about}: ${messageOf(error)}${cause ? ` (${messageOf(cause)})` : ''}`,
    );
  };
