import sql from 'sql-template-tag';
import { z } from 'zod';
import { positiveDurationSchema } from '../../agent/budget.ts';
import { BOUNDS } from '../../common/bounds.ts';
import { toMs } from '../../common/duration.ts';
import { sha256 } from '../../common/hash.ts';
import { CUSTOMER, idSchema } from '../../common/identity.ts';
import { validate } from '../../common/validate.ts';
import type { Database } from '../../store/database.ts';
import type { NewLogin, StaffMember } from '../options.ts';
import type { SignedIn } from './callers.ts';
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

type Row = { staff: string; expires_at: number };

/** Login links and the sessions that they become. Only hashes are stored, and any process can check one. */
export class Logins {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async link(login: NewLogin, origin: string): Promise<string> {
    const { expires = '15m', ...staff } = validate(loginSchema, login, 'login');
    const token = await this.#issue('link', { ...staff, name: staff.name ?? staff.id }, toMs(expires));
    return `${origin}/v1/login/link?token=${token}`;
  }

  /** Uses the link up. Of two callers at once, one gets the person. */
  async redeem(token: string): Promise<StaffMember | undefined> {
    const [row] = await this.#db.query<Row>(sql`
      DELETE FROM cs_logins WHERE hash = ${sha256(token)} AND kind = 'link' RETURNING staff, expires_at`);
    return row && row.expires_at > Date.now() ? (JSON.parse(row.staff) as StaffMember) : undefined;
  }

  startSession(staff: StaffMember, lifetimeMs: number): Promise<string> {
    return this.#issue('session', staff, lifetimeMs);
  }

  async findSession(token: string): Promise<SignedIn | undefined> {
    const [row] = await this.#db.query<Row>(sql`
      SELECT staff, expires_at FROM cs_logins
      WHERE hash = ${sha256(token)} AND kind = 'session' AND expires_at > ${Date.now()}`);
    if (!row) return undefined;
    const staff = JSON.parse(row.staff) as StaffMember;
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
    const now = Date.now();
    await this.#db.query(sql`DELETE FROM cs_logins WHERE expires_at <= ${now}`);
    await this.#db.query(sql`
      INSERT INTO cs_logins (hash, kind, staff_id, staff, expires_at)
      VALUES (${sha256(token)}, ${kind}, ${staff.id}, ${JSON.stringify(staff)}, ${now + lifetimeMs})`);
    return token;
  }
}
