import sql, { raw, type Sql } from 'sql-template-tag';
import type { Database } from './database.ts';

type Columns = Readonly<Record<string, 'TEXT' | 'BIGINT'>>;

/** A SELECT that gives these rows. They travel as one parameter, so its text is the same for any number of them. */
export function selectRows(db: Database, columns: Columns, rows: readonly object[]): Sql {
  const list = Object.entries(columns).map(
    ([name, type]) => `CAST(value ->> '${name}' AS ${type}) AS ${name}`,
  );
  const source = db.dialect === 'postgres' ? 'json_array_elements' : 'json_each';
  return sql`SELECT ${raw(list.join(', '))} FROM ${raw(source)}(${JSON.stringify(rows)})`;
}

/** For `column IN …`. */
export function textList(db: Database, values: readonly string[]): Sql {
  const rows = values.map((item) => ({ item }));
  return sql`(${selectRows(db, { item: 'TEXT' }, rows)})`;
}
