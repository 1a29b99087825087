import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono, type MiddlewareHandler } from 'hono';

const BUILT = fileURLToPath(new URL('../../../dist/apps/console', import.meta.url));

const cached =
  (policy: string): MiddlewareHandler =>
  async (http, next) => {
    await next();
    if (http.res.ok) http.header('Cache-Control', policy);
  };

/** The prebuilt console. */
export function consoleFiles(root = BUILT): Hono {
  const files = new Hono();
  if (!existsSync(root)) return files;
  // An asset's name holds a hash of its content.
  files.get('/assets/*', cached('public, max-age=31536000, immutable'), serveStatic({ root }));
  files.get('*', cached('no-cache'), serveStatic({ root }));
  return files;
}
