import { Command } from 'commander';
import { VERSION } from '../../common/version.ts';
import { addAccess } from './commands/access.ts';
import { addApprovals } from './commands/approvals.ts';
import { addAudit } from './commands/audit.ts';
import { addAutonomy } from './commands/autonomy.ts';
import { addBacktest } from './commands/backtest.ts';
import { addCheckReplies } from './commands/check-replies.ts';
import { addCompare } from './commands/compare.ts';
import { addCost } from './commands/cost.ts';
import { addCustomerData } from './commands/customer-data.ts';
import { addDev } from './commands/dev.ts';
import { addDoctor } from './commands/doctor.ts';
import { addDrafts } from './commands/drafts.ts';
import { addEffects } from './commands/effects.ts';
import { addEncryption } from './commands/encryption.ts';
import { addErase } from './commands/erase.ts';
import { addEval } from './commands/eval.ts';
import { addInit } from './commands/init.ts';
import { addInventory } from './commands/inventory.ts';
import { addLedger } from './commands/ledger.ts';
import { addMigrate } from './commands/migrate.ts';
import { addPauses } from './commands/pauses.ts';
import { addRedteam } from './commands/redteam.ts';
import { addScenario } from './commands/scenario.ts';
import { addServe } from './commands/serve.ts';
import { addSigningKeys } from './commands/signing-keys.ts';
import { addTickets } from './commands/tickets.ts';
import { addWorker } from './commands/worker.ts';

// Each of these imports what it runs inside its action, so that `--help` stays quick.
const COMMANDS: readonly ((program: Command) => void)[] = [
  // One per line, in the order of `--help`.
  addInit,
  addDev,
  addWorker,
  addServe,
  addMigrate,
  addDoctor,
  addTickets,
  addApprovals,
  addDrafts,
  addEffects,
  addPauses,
  addSigningKeys,
  addAccess,
  addEncryption,
  addErase,
  addCustomerData,
  addEval,
  addRedteam,
  addCheckReplies,
  addScenario,
  addCompare,
  addInventory,
  addAutonomy,
  addBacktest,
  addLedger,
  addCost,
  addAudit,
];

export function createProgram(): Command {
  const program = new Command('countersign')
    .description('Support agents with real powers: the model proposes, a gateway decides, a person signs.')
    .version(VERSION)
    .showHelpAfterError('Add --help to see the usage.')
    .exitOverride();
  for (const addCommand of COMMANDS) addCommand(program);
  return program;
}
