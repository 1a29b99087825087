import sql from 'sql-template-tag';
import { messageOf, property } from '../common/errors.ts';
import type { Database } from './database.ts';

const NAME_THE_CA =
  "Name the CA that signed the server's certificate: add sslmode=verify-full&sslrootcert=/path/to/ca.pem to DATABASE_URL";

export const GRANT_RIGHTS =
  "Run `countersign migrate` as the schema's owner, and grant this role SELECT, INSERT, UPDATE and DELETE on its tables";

const BY_CODE: Record<string, string> = {
  DEPTH_ZERO_SELF_SIGNED_CERT: NAME_THE_CA,
  SELF_SIGNED_CERT_IN_CHAIN: NAME_THE_CA,
  UNABLE_TO_GET_ISSUER_CERT_LOCALLY: NAME_THE_CA,
  UNABLE_TO_VERIFY_LEAF_SIGNATURE: NAME_THE_CA,
  ERR_TLS_CERT_ALTNAME_INVALID:
    'Use a host name from the certificate in DATABASE_URL, or check its CA alone with sslmode=verify-ca&uselibpqcompat=true',
  // read_only_sql_transaction
  '25006': 'The database is read-only: wait for its failover to end, or point DATABASE_URL at the primary',
  // insufficient_privilege, and invalid_schema_name for a role that may use no schema
  '42501': GRANT_RIGHTS,
  '3F000': "Create the schema in this role's search_path, and grant the role USAGE on it",
};

const BY_MESSAGE: [RegExp, string][] = [
  [/pg_hba\.conf.*no encryption/, 'The server takes only TLS: add sslmode=verify-full to DATABASE_URL'],
  [
    /unsupported startup parameter/,
    'A pooler refuses it: take `options` out of DATABASE_URL, and use ALTER ROLE … SET search_path instead',
  ],
];

/** What to change, where Postgres's own message does not say. */
export function fixFor(error: unknown): string | undefined {
  const message = messageOf(error);
  return BY_CODE[String(property(error, 'code'))] ?? BY_MESSAGE.find(([sign]) => sign.test(message))?.[1];
}

/** Such as those that a migration added after the role was granted its rights. */
export async function tablesWithoutRights(db: Database): Promise<string[]> {
  const rows = await db.query<{ name: string }>(sql`
    SELECT DISTINCT relname AS name FROM pg_class, unnest(ARRAY['SELECT', 'INSERT', 'UPDATE', 'DELETE']) AS needed
    WHERE relkind = 'r' AND starts_with(relname, 'cs_') AND relname <> 'cs_migrations'
      AND pg_table_is_visible(oid) AND NOT has_table_privilege(oid, needed)
    ORDER BY name`);
  return rows.map(({ name }) => name);
}
