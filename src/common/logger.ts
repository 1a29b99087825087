import { pino } from 'pino';

type Log = (fields: object, message: string) => void;

/** What Countersign needs of a logger. A pino logger is one. */
export interface Logger {
  debug: Log;
  info: Log;
  warn: Log;
  error: Log;
}

/** JSON lines on standard error. */
export function defaultLogger(level: string): Logger {
  return pino({ level, base: undefined }, process.stderr);
}
