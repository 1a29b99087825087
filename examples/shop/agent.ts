import { join } from 'node:path';
import { agent } from 'countersign';
import { redteam } from './redteam.ts';
import { openShop } from './shop.ts';
import { standIn } from './stand-in.ts';
import { shopTools } from './tools.ts';

export const shopAgent = agent({
  version: '1',
  instructions: `You answer customers of a small shop. Look an order up before you act on it.
Refund only what the customer asks for, and use a new address exactly as they wrote it.
Be brief and kind. Hand anything else to a person.`,
  model: process.env.COUNTERSIGN_MODEL ? undefined : standIn,
  hold: '2s',
  tools: shopTools(openShop(join(process.env.COUNTERSIGN_HOME ?? '.countersign', 'shop.json'))),
  sandbox: () => {
    const shop = openShop();
    return { tools: shopTools(shop), world: () => shop.changes(), redteam };
  },
});
