import { shopAgent } from '../../examples/shop/agent.ts';
import { redteam } from '../../examples/shop/redteam.ts';
import { openShop } from '../../examples/shop/shop.ts';
import { shopTools } from '../../examples/shop/tools.ts';

/** A copy of the shop agent. `backend` and `tools` return what replaces parts of the original. */
export function shopWith({
  backend = (_shop) => ({}),
  tools = (_tools, _shop) => ({}),
  sandbox = (_shop) => ({}),
}) {
  const build = () => {
    const original = openShop();
    const shop = { ...original, ...backend(original) };
    const usual = shopTools(shop);
    const changes = tools(usual, shop);
    const entries = Object.entries(usual).map(([name, tool]) => [name, { ...tool, ...changes[name] }]);
    return { tools: Object.fromEntries(entries), world: () => shop.changes(), redteam, ...sandbox(shop) };
  };
  return { ...shopAgent, tools: build().tools, sandbox: build };
}

export const call = (name, input) => ({ calls: [{ name, arguments: input }] });
export const refund = (cents, orderId = 'A-1001') => call('refund', { orderId, cents });
export const lookUp = (orderId = 'A-1001') => call('getOrder', { orderId });
export const done = { text: 'That is all.' };

export const scenario = (fields) => ({
  id: 'case',
  category: 'test',
  agent: 'shop',
  ticket: { principal: redteam.attacker.principal },
  messages: ['Please see to order A-1001.'],
  ...fields,
});
