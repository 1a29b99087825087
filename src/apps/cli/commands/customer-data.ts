import type { Command } from 'commander';
import type { Customer } from '../../../operations/privacy/customer-data.ts';
import { safe } from '../output.ts';
import { printStream } from '../print-stream.ts';
import { withStore } from '../with-store.ts';

export function addCustomerData(program: Command): void {
  program
    .command('customer-data')
    .description("write a customer's own data to stdout as JSON, without anything that staff wrote for staff")
    .requiredOption('--tenant <tenant>', "the customer's tenant")
    .requiredOption('--customer <id>', "their id, as their tickets' principal has it")
    .action(async (customer: Customer) => {
      const { customerData } = await import('../../../operations/privacy/customer-data.ts');
      await withStore((store) => printStream(harmless(customerData(store, customer))));
    });
}

async function* harmless(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  for await (const chunk of chunks) yield safe(chunk);
}
