import type { Command } from 'commander';
import { hasConfig, loadConfig } from '../load-config.ts';
import { configOption, port } from '../options.ts';
import { note, print } from '../output.ts';
import { aborted, stopSignal } from '../signals.ts';

interface Flags {
  config?: string;
  port?: number;
  host?: string;
  publicUrl?: string;
}

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('run the HTTP API and the console')
    .option('--port <port>', 'where to listen (default: $PORT, else 8080)', port)
    .option('--host <address>', 'the address to bind (default: 127.0.0.1)')
    .option('--public-url <origin>', 'the origin that browsers use, behind a proxy')
    .addOption(configOption())
    .action(async ({ config: path, ...where }: Flags) => {
      const stop = stopSignal();
      const { startServer } = await import('../../server/index.ts');
      // The server runs no tool, so it can do without a config, and without the secrets that one may need.
      const config = hasConfig(path) ? await loadConfig(path) : undefined;
      const server = await startServer({ ...where, config });
      print(`Listening on ${server.url}`);
      if (!process.env.COUNTERSIGN_OIDC_ISSUER)
        note('No identity provider is set: sign in with `countersign login`.');
      await aborted(stop);
      await server.stop();
    });
}
