import type { Command } from 'commander';
import type { InventoryEntry } from '../../../operations/audit/inventory.ts';
import { loadConfig } from '../load-config.ts';
import { configOption, jsonOption } from '../options.ts';
import { show, table } from '../output.ts';

const HEADING = [
  'AGENT',
  'TOOL',
  'KIND',
  'SCOPE',
  'CREDENTIAL',
  'REVERSIBLE',
  'RECOVERY',
  'SANDBOX',
  'APPROVAL',
];

export function addInventory(program: Command): void {
  program
    .command('inventory')
    .description("list each tool's scope, credential, approval rules, reversibility, recovery and sandbox")
    .addOption(configOption())
    .addOption(jsonOption())
    .action(async (flags: { config?: string; json?: boolean }) => {
      const { inventory } = await import('../../../operations/audit/inventory.ts');
      const tools = await inventory(await loadConfig(flags.config));
      show(flags, { tools }, () => table([HEADING, ...tools.map(row)]));
    });
}

const yesOrNo = (value: boolean) => (value ? 'yes' : 'no');

function row({
  agent,
  tool,
  kind,
  scope,
  credential,
  reversible,
  recovery,
  sandbox,
  approval,
}: InventoryEntry) {
  const undone = reversible === undefined ? 'undeclared' : yesOrNo(reversible);
  return [
    agent,
    tool,
    kind,
    scope,
    credential ?? 'undeclared',
    kind === 'lookup' ? undefined : undone,
    recovery,
    yesOrNo(sandbox),
    approval.join('; ') || 'none',
  ];
}
