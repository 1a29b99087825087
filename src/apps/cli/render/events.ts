import { property } from '../../../common/errors.ts';
import { iso } from '../../../common/time.ts';
import type { JournalEvent } from '../../../core/journal/events.ts';
import { table } from '../output.ts';

/** The fields of an envelope that say what happened. Ids and digests are left to `--json`. */
const TELLING = [
  'tool',
  'kind',
  'cause',
  'verdict',
  'status',
  'result',
  'outcome',
  'fault',
  'code',
  'reason',
];

const gist = (event: JournalEvent) =>
  TELLING.flatMap((field) => {
    const value = property(event, field);
    return typeof value === 'string' ? [`${field}=${value}`] : [];
  }).join(' ');

export const renderEvents = ({ items }: { items: JournalEvent[] }): string =>
  table(items.map((event) => [event.seq, iso(event.at), event.type, gist(event)]));
