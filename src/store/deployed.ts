import sql, { bulk } from 'sql-template-tag';
import type { Database } from './database.ts';

// The agents and tools that workers have, and when one was last seen. An empty tool is the agent itself.

export interface Deployed {
  agent: string;
  tool: string;
}

export async function announce(db: Database, deployed: readonly Deployed[]): Promise<void> {
  if (deployed.length === 0) return;
  const rows = deployed.map(({ agent, tool }) => [agent, tool, Date.now()]);
  await db.atomically([
    sql`INSERT INTO cs_deployed (agent, tool, seen_at) VALUES ${bulk(rows)}
        ON CONFLICT (agent, tool) DO UPDATE SET seen_at = excluded.seen_at`,
  ]);
}

export const deployedSince = (db: Database, since = 0) =>
  db.query<Deployed>(sql`SELECT agent, tool FROM cs_deployed WHERE seen_at >= ${since} ORDER BY agent, tool`);
