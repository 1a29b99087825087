import { randomBytes } from 'node:crypto';
import sql from 'sql-template-tag';
import { z } from 'zod';
import { positiveDurationSchema } from '../../../agent/budget.ts';
import { toMs } from '../../../common/duration.ts';
import { CountersignError } from '../../../common/errors.ts';
import { sha256 } from '../../../common/hash.ts';
import { type Approver, idSchema } from '../../../common/identity.ts';
import { iso } from '../../../common/time.ts';
import { validate } from '../../../common/validate.ts';
import { speaksFor } from '../../../core/gateway/keys.ts';
import type { Database } from '../../../store/database.ts';
import type { NewApiKey } from '../options.ts';
import type { Backend } from './callers.ts';
import { tenantsSchema } from './logins.ts';
import { isSealedBy, type Keys, seal, signingKeyOf } from '../../../client/seals.ts';
import { newSecret } from './secrets.ts';

const newKeySchema = z.strictObject({
  name: idSchema,
  tenants: tenantsSchema,
  scopes: z.array(idSchema),
  relay: z.boolean().default(false),
  expires: positiveDurationSchema.optional(),
});

type Grants = Pick<Backend, 'tenants' | 'scopes' | 'relay'>;

export interface ApiKey extends Grants {
  id: string;
  name: string;
  status: 'active' | 'expired' | 'revoked';
  createdAt: string;
  expiresAt?: string;
}

type Row = {
  id: string;
  hash: string;
  name: string;
  grants: string;
  created_at: number;
  expires_at: number | null;
  revoked_at: number | null;
};

/** Backends' keys. Each request reads its key afresh, so a revocation holds at once in every process. */
export class ApiKeys {
  readonly #db: Database;
  readonly #keys: Keys;

  constructor(db: Database, keys: Keys) {
    this.#db = db;
    this.#keys = keys;
  }

  async create(key: NewApiKey): Promise<{ id: string; secret: string }> {
    const { name, expires, ...grants } = validate(newKeySchema, key, 'API key');
    const id = `key_${randomBytes(6).toString('hex')}`;
    const secret = newSecret('cs_key');
    const now = Date.now();
    const expiresAt = expires === undefined ? null : now + toMs(expires);
    const sealed = { ...grants, seal: seal(factsOf(sha256(secret), grants, expiresAt), this.#keys) };
    await this.#db.query(sql`
      INSERT INTO cs_api_keys (id, hash, name, grants, created_at, expires_at)
      VALUES (${id}, ${sha256(secret)}, ${name}, ${JSON.stringify(sealed)}, ${now}, ${expiresAt})`);
    return { id, secret };
  }

  async find(secret: string): Promise<Backend | undefined> {
    const [row] = await this.#db.query<Row>(sql`SELECT * FROM cs_api_keys WHERE hash = ${sha256(secret)}`);
    const key = row && toApiKey(row);
    if (!row || key?.status !== 'active') return undefined;
    const { id, tenants, scopes, relay } = key;
    return {
      kind: 'backend',
      id,
      tenants,
      scopes,
      relay,
      isVouchedFor: (person) => this.#isVouchedFor(row, person),
    };
  }

  /** An earlier signing key counts while it is trusted, so that a rotation does not stop confirmations. */
  #isVouchedFor({ hash, grants, expires_at }: Row, person: Approver): boolean {
    const { seal, ...granted } = JSON.parse(grants) as Grants & { seal?: string };
    const trusted = this.#keys.trustedKeys.filter((key) => speaksFor(key, person));
    return [signingKeyOf(this.#keys), ...trusted].some((key) =>
      isSealedBy(key, factsOf(hash, granted, expires_at), seal),
    );
  }

  async list(): Promise<ApiKey[]> {
    return (await this.#db.query<Row>(sql`SELECT * FROM cs_api_keys ORDER BY created_at, id`)).map(toApiKey);
  }

  async revoke(id: string): Promise<void> {
    const revoked = await this.#db.query(sql`
      UPDATE cs_api_keys SET revoked_at = COALESCE(revoked_at, ${Date.now()}) WHERE id = ${id} RETURNING id`);
    if (revoked.length === 0) throw new CountersignError('not_found', 'There is no API key with that id');
  }
}

const factsOf = (hash: string, { tenants, scopes, relay }: Grants, expiresAt: number | null) => [
  'key',
  hash,
  tenants,
  scopes,
  expiresAt,
  // Left out where it is not granted, so that the seals of earlier keys hold.
  ...(relay ? ['relay'] : []),
];

function toApiKey(row: Row): ApiKey {
  const { tenants, scopes, relay } = JSON.parse(row.grants) as Omit<Grants, 'relay'> & Partial<Grants>;
  const expired = row.expires_at !== null && row.expires_at <= Date.now();
  return {
    id: row.id,
    name: row.name,
    tenants,
    scopes,
    relay: relay ?? false,
    status: row.revoked_at !== null ? 'revoked' : expired ? 'expired' : 'active',
    createdAt: iso(row.created_at),
    expiresAt: row.expires_at === null ? undefined : iso(row.expires_at),
  };
}
