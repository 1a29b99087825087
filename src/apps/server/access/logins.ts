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
import { isSealedBy, type Keys, seal, signingKeyOf } from '../../../client/seals.ts';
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

type Kind = 'link' | 'session';
type Login = { staff: StaffMember; expiresAt: number };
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

  /**
   * The session that a link offers. Only its first use takes the link, since a chat program that
   * previews a link fetches it too.
   */
  async offerSession(linkToken: string): Promise<{ token: string; staff: StaffMember } | undefined> {
    const link = await this.#find('link', linkToken);
    return link && { token: `${newSecret('cs_session')}.${linkToken}`, staff: link.staff };
  }

  startSession(staff: StaffMember, lifetimeMs: number): Promise<string> {
    return this.#issue('session', staff, lifetimeMs);
  }

  /** `lifetimeMs` is for an offered session, which starts here. */
  async findSession(token: string, lifetimeMs: number): Promise<SignedIn | undefined> {
    const found = (await this.#find('session', token)) ?? (await this.#takeLink(token, lifetimeMs));
    if (!found) return undefined;
    return { ...found.staff, kind: 'staff', csrfToken: sha256(`csrf ${token}`), expiresAt: found.expiresAt };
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

  async #find(kind: Kind, token: string): Promise<Login | undefined> {
    const [row] = await this.#db.query<Row>(sql`
      SELECT * FROM cs_logins WHERE hash = ${sha256(token)} AND kind = ${kind} AND expires_at > ${Date.now()}`);
    const staff = row && this.#unseal(row);
    return staff && { staff, expiresAt: row.expires_at };
  }

  /** The link's row becomes the session's, so of two offered sessions only one can start. */
  async #takeLink(token: string, lifetimeMs: number): Promise<Login | undefined> {
    const [, linkToken] = token.split('.');
    if (!linkToken) return undefined;
    const link = await this.#find('link', linkToken);
    if (link) {
      const hash = sha256(token);
      const expiresAt = Date.now() + lifetimeMs;
      await this.#db.query(sql`
        UPDATE cs_logins
        SET hash = ${hash}, kind = 'session', staff = ${this.#seal('session', hash, link.staff, expiresAt)},
          expires_at = ${expiresAt}
        WHERE hash = ${sha256(linkToken)} AND kind = 'link'`);
    }
    // Another request of the same browser may have been first.
    return this.#find('session', token);
  }

  async #issue(kind: Kind, staff: StaffMember, lifetimeMs: number): Promise<string> {
    const token = newSecret(`cs_${kind}`);
    const hash = sha256(token);
    const expiresAt = Date.now() + lifetimeMs;
    const sealed = this.#seal(kind, hash, staff, expiresAt);
    await this.#db.query(sql`DELETE FROM cs_logins WHERE expires_at <= ${Date.now()}`);
    await this.#db.query(sql`
      INSERT INTO cs_logins (hash, kind, staff_id, staff, expires_at)
      VALUES (${hash}, ${kind}, ${staff.id}, ${sealed}, ${expiresAt})`);
    return token;
  }

  #seal(kind: Kind, hash: string, staff: StaffMember, expiresAt: number): string {
    return JSON.stringify({ ...staff, seal: seal([kind, hash, staff, expiresAt], this.#keys) });
  }

  #unseal(row: Row): StaffMember | undefined {
    const { seal, ...staff } = JSON.parse(row.staff) as StaffMember & { seal?: string };
    const facts = [row.kind, row.hash, staff, row.expires_at];
    return isSealedBy(signingKeyOf(this.#keys), facts, seal) ? staff : undefined;
  }
}
