import sql, { join, type Sql } from 'sql-template-tag';
import type { Database } from '../../store/database.ts';
import { roleTag, signerTag } from '../../store/projections.ts';
import type { Counts } from './contract.ts';
import type { StaffMember } from './options.ts';

export const inTenants = (tenants: readonly string[] | undefined): Sql =>
  tenants ? sql`tenant IN (${join([...tenants])})` : sql`1 = 1`;

/** A role of theirs is still needed, they have neither signed nor proposed it, and the ticket is not their own. */
function waitsFor({ id, roles }: StaffMember): Sql {
  const needed = roles.map((role) => sql`roles LIKE ${`%${roleTag(role)}%`}`);
  return sql`(${join(needed, ' OR ')}) AND roles NOT LIKE ${`%${signerTag(id)}%`} AND customer <> ${id}`;
}

export async function countQueues(
  db: Database,
  tenants: readonly string[] | undefined,
  signer?: StaffMember,
): Promise<Counts> {
  const ours = inTenants(tenants);
  const theirs = signer ? waitsFor(signer) : sql`1 = 1`;
  const [counts] = await db.query<Counts>(sql`SELECT
    (SELECT count(*) FROM cs_requests WHERE status = 'open' AND ${ours} AND ${theirs}) AS approvals,
    (SELECT count(*) FROM cs_effects WHERE attention = 1 AND ${ours}) AS effects,
    (SELECT count(*) FROM cs_drafts WHERE status = 'open' AND ${ours}) AS drafts,
    (SELECT count(*) FROM cs_tickets WHERE status = 'with_people' AND ${ours}) AS handovers`);
  return { approvals: 0, effects: 0, drafts: 0, handovers: 0, ...counts };
}
