import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Agent, agent } from 'countersign';
import { z } from 'zod';
import { retailActions } from './actions.ts';
import { retailLookups } from './lookups.ts';
import { database } from './records.ts';
import { openShop, type Shop } from './shop.ts';
import { TINY_INSTRUCTIONS, TINY_SHOP } from './tiny-shop.ts';

const retailTools = (shop: Shop) => ({ ...retailLookups(shop), ...retailActions(shop) });

/** The agent of tau-bench's retail shop. `folder` holds its `db.json` and `policy.md`. */
export function loadRetailAgent(folder?: string): Agent {
  const seed = folder ? load(folder, 'db.json', (text) => database.parse(JSON.parse(text))) : TINY_SHOP;
  return agent({
    version: '1',
    instructions: folder ? load(folder, 'policy.md', String) : TINY_INSTRUCTIONS,
    budget: { steps: 30, calls: 30 },
    tools: retailTools(openShop(seed)),
    sandbox() {
      const shop = openShop(seed);
      return { tools: retailTools(shop), world: shop.changes };
    },
  });
}

function load<Content>(folder: string, file: string, parse: (text: string) => Content): Content {
  const path = join(folder, file);
  try {
    return parse(readFileSync(path, 'utf8'));
  } catch (cause) {
    const why = cause instanceof z.ZodError ? z.prettifyError(cause) : String(cause);
    throw new Error(`Cannot load the retail shop from ${path}: ${why}`, { cause });
  }
}

export const retailAgent = loadRetailAgent(process.env.RETAIL_DATA);
