import sql from 'sql-template-tag';
import { z } from 'zod';
import { positiveDurationSchema } from '../../../agent/budget.ts';
import { BOUNDS } from '../../../common/bounds.ts';
import { toMs } from '../../../common/duration.ts';
import { sha256 } from '../../../common/hash.ts';
import { CUSTOMER, idSchema } from '../../../common/identity.ts';
import { validate } from '../../../common/validate.ts';
import type { Database } from '../../../store/database.ts';
import type { NewLogin, StaffMember } from '../options.ts';
import type { SignedIn } from './callers.ts';
import { isSealedBy, type Keys, seal, signingKeyOf } from './seals.ts';
import { newSecret } from './secrets.ts';

export const tenantsSchema = z.union([z.literal('all'), z.array(idSchema).min(1, 'must name at least one')]);

export const staffSchema = z.object({
  id: idSchema,
  name: z.string(),
  roles: z
    .array(idSchema.refine((role) => role !== CUSTOMER, `${CUSTOMER} is not a role that staff can hold`))
    .min(1, 'must name at least one')
    .max(BOUNDS.scopes),
  tenants: tenantsSchema,
});

const loginSchema = staffSchema
  .partial({ name: true })
  .extend({ expires: positiveDurationSchema.optional() });

type Row = { hash: string; kind: string; staff: string; expires_at: number };

/** Login links and the sessions that they become. Only hashes are stored, and any process can check one. */
export class Logins {
  readonly #db: Database;
  readonly #keys: Keys;

  constructor(db: Database, keys: Keys) {
    this.#db = db;
    this.#keys = keys;
  }

  async link(login: NewLogin, origin: string): Promise<string> {
    const { expires = '15m', ...staff } = validate(loginSchema, login, 'login');
    const token = await this.#issue('link', { ...staff, name: staff.name ?? staff.id }, toMs(expires));
    return `${origin}/v1/login/link?token=${token}`;
  }

  /** Uses the link up. Of two callers at once, one gets the person. */
  async redeem(token: string): Promise<StaffMember | undefined> {
    const [row] = await this.#db.query<Row>(sql`
      DELETE FROM cs_logins WHERE hash = ${sha256(token)} AND kind = 'link' RETURNING *`);
    return row && row.expires_at > Date.now() ? this.#unseal(row) : undefined;
  }

  startSession(staff: StaffMember, lifetimeMs: number): Promise<string> {
    return this.#issue('session', staff, lifetimeMs);
  }

  async findSession(token: string): Promise<SignedIn | undefined> {
    const [row] = await this.#db.query<Row>(sql`
      SELECT * FROM cs_logins
      WHERE hash = ${sha256(token)} AND kind = 'session' AND expires_at > ${Date.now()}`);
    const staff = row && this.#unseal(row);
    if (!staff) return undefined;
    return { ...staff, kind: 'staff', csrfToken: sha256(`csrf ${token}`), expiresAt: row.expires_at };
  }

  async endSession(token: string): Promise<void> {
    await this.#db.query(sql`DELETE FROM cs_logins WHERE hash = ${sha256(token)}`);
  }

  /** Ends every session and unused link of one person, and says how many there were. */
  async endAll(staffId: string): Promise<number> {
    const ended = await this.#db.query(sql`
      DELETE FROM cs_logins WHERE staff_id = ${staffId} AND expires_at > ${Date.now()} RETURNING hash`);
    return ended.length;
  }

  async #issue(kind: 'link' | 'session', staff: StaffMember, lifetimeMs: number): Promise<string> {
    const token = newSecret(`cs_${kind}`);
    const hash = sha256(token);
    const expiresAt = Date.now() + lifetimeMs;
    const sealed = { ...staff, seal: seal([kind, hash, staff, expiresAt], this.#keys) };
    await this.#db.query(sql`DELETE FROM cs_logins WHERE expires_at <= ${Date.now()}`);
    await this.#db.query(sql`
      INSERT INTO cs_logins (hash, kind, staff_id, staff, expires_at)
      VALUES (${hash}, ${kind}, ${staff.id}, ${JSON.stringify(sealed)}, ${expiresAt})`);
    return token;
  }

  #unseal(row: Row): StaffMember | undefined {
    const { seal, ...staff } = JSON.parse(row.staff) as StaffMember & { seal?: string };
    const facts = [row.kind, row.hash, staff, row.expires_at];
    return isSealedBy(signingKeyOf(this.#keys), facts, seal) ? staff : undefined;
  }
}
