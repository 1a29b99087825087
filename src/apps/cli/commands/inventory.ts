import type { Command } from 'commander';
import type { InventoryEntry } from '../../../operations/audit/inventory.ts';
import { loadConfig } from '../load-config.ts';
import { configOption, jsonOption } from '../options.ts';
import { type Columns, itemTable, show } from '../output.ts';

const yesOrNo = (value?: boolean) => (value === undefined ? 'undeclared' : value ? 'yes' : 'no');

const COLUMNS: Columns<InventoryEntry> = {
  AGENT: ({ agent }) => agent,
  TOOL: ({ tool }) => tool,
  KIND: ({ kind }) => kind,
  SCOPE: ({ scope }) => scope,
  CREDENTIAL: ({ credential }) => credential ?? 'undeclared',
  REVERSIBLE: ({ kind, reversible }) => (kind === 'lookup' ? undefined : yesOrNo(reversible)),
  RECOVERY: ({ recovery }) => recovery,
  SANDBOX: ({ sandbox }) => yesOrNo(sandbox),
  APPROVAL: ({ approval }) => approval.join('; ') || 'none',
};

export function addInventory(program: Command): void {
  program
    .command('inventory')
    .description("list each tool's scope, credential, approval rules, reversibility, recovery and sandbox")
    .addOption(configOption())
    .addOption(jsonOption())
    .action(async (flags: { config?: string; json?: boolean }) => {
      const { inventory } = await import('../../../operations/audit/inventory.ts');
      const tools = await inventory(await loadConfig(flags.config));
      show(flags, { tools }, () => itemTable(tools, COLUMNS));
    });
}
