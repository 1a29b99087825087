import type { Sql } from 'sql-template-tag';
import type { Change } from '../../../dist/core/journal/change.js';
import { Blobs } from '../../../dist/store/blobs.js';
import type { Database } from '../../../dist/store/database.js';
import { type Commit, Journal } from '../../../dist/store/journal.js';
import type { Store } from '../../../dist/store/store.js';
import type { Clock } from './clock.ts';

/** What lies between a process and the database. */
type Network = <Value>(call: () => Promise<Value>) => Promise<Value>;

/** The one real database, as each process reaches it. */
export class Storage {
  /** For the checkers, whom no outage stops. */
  readonly direct: Store;
  private readonly db: Database;
  private readonly clock: Clock;
  private readonly onWrite: (change?: Change) => void;

  /** `onWrite` is told of each write as it lands, whether or not its writer lives to hear of that. */
  constructor(db: Database, clock: Clock, onWrite: (change?: Change) => void) {
    this.db = db;
    this.clock = clock;
    this.onWrite = onWrite;
    this.direct = this.through((call) => call());
  }

  through(network: Network): Store {
    const { db: real, clock, onWrite } = this;
    const io: Network = (call) => (real.dialect === 'sqlite' ? call() : clock.outside(call));
    let committing: Change[] = [];
    const db: Database = {
      ...real,
      query: <Row>(statement: Sql) => network(() => io(() => real.query<Row>(statement))),
      atomically(writes) {
        const changes = committing;
        committing = [];
        return network(() =>
          io(() => real.atomically(writes)).then(() =>
            changes.length > 0 ? changes.forEach((change) => onWrite(change)) : onWrite(),
          ),
        );
      },
    };
    const journal = new (class extends Journal {
      protected override write(commits: readonly Commit[]) {
        committing = commits.map(({ change }) => change);
        return super.write(commits);
      }
    })(db);
    return { db, journal, blobs: new Blobs(db), close: async () => undefined };
  }
}
