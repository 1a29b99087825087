import type { Logger } from '../common/logger.ts';
import type { EventType, JournalEvent } from '../core/journal/events.ts';

const LEVELS: Partial<Record<EventType, keyof Logger>> = {
  turn_ended: 'info',
  call_denied: 'info',
  input_answered: 'info',
  request_opened: 'info',
  action_stopped: 'info',
  effect_settled: 'info',
  handed_over: 'info',
  ticket_resolved: 'info',
  ticket_closed: 'info',
  model_failed: 'warn',
  reading_failed: 'warn',
  lookup_failed: 'warn',
  facts_failed: 'warn',
  effect_unsent: 'warn',
  effect_delayed: 'warn',
  effect_in_doubt: 'warn',
  effect_unknown: 'warn',
};

/** A line per event, from its envelope alone. */
export function logEvents(logger: Logger, ticket: string, events: readonly JournalEvent[]): void {
  for (const event of events) {
    const {
      type,
      at: _at,
      body: _body,
      token: _token,
      ...fields
    }: JournalEvent & { body?: object; token?: string } = event;
    const isAlarming =
      ('contradicts' in event && event.contradicts) ||
      (event.type === 'handed_over' && event.reason === 'worker_lost');
    const level = isAlarming ? 'error' : (LEVELS[type] ?? 'debug');
    logger[level]({ ticket, ...fields }, type);
  }
}
