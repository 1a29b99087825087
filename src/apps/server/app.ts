import { type Context, Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { messageOf } from '../../common/errors.ts';
import { consoleFiles } from './console-files.ts';
import { noSuch, PROBLEMS, Refusal, refusalFor } from './problem.ts';
import { allRoutes, health } from './routes/index.ts';
import type { Services } from './services.ts';

/** The console's. An attachment and the confirmation page each set a narrower one. */
const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "connect-src 'self'",
  "img-src 'self' data:",
  "form-action 'self'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
].join('; ');

export function createApp(services: Services): Hono {
  const routes = allRoutes({ playground: services.options.playground !== undefined });
  const app = new Hono();
  app.use(
    secureHeaders({
      xFrameOptions: 'DENY',
      // Whether a domain and all below it are HTTPS only is for the proxy that holds the certificate to say.
      strictTransportSecurity: false,
    }),
  );
  app.use((http, next) => {
    http.header('Content-Security-Policy', CONTENT_SECURITY_POLICY);
    return next();
  });
  app.get('/healthz', (http) => http.json({ status: 'ok' }));
  app.get('/readyz', async (http) => http.json(await health(services)));

  app.use('/v1/*', (http, next) => {
    http.header('Cache-Control', 'no-store');
    return next();
  });
  for (const path of new Set(routes.map((route) => route.path))) {
    const siblings = routes.filter((route) => route.path === path);
    // By exact method: Hono would answer HEAD with the GET handler, and so use up a login link.
    app.all(path, (http) => {
      const route = siblings.find(({ method }) => method === http.req.method);
      if (route) return route.serve(http, services);
      const allowed = siblings.map(({ method }) => method).join(', ');
      throw new Refusal('method_not_allowed', `Use ${allowed}.`, { headers: { Allow: allowed } });
    });
  }
  app.all('/v1/*', (http) => problem(http, noSuch('route')));
  app.route('/', consoleFiles());

  app.notFound((http) => problem(http, noSuch('file')));
  app.onError((error, http) => {
    const refusal = refusalFor(error);
    const where = { method: http.req.method, path: http.req.path };
    if (refusal.code === 'internal' && !http.req.raw.signal.aborted)
      services.logger.error({ ...where, err: error }, 'A request failed');
    if (refusal.code === 'unavailable') services.logger.warn(where, messageOf(error));
    return problem(http, refusal);
  });
  return app;
}

function problem(http: Context, refusal: Refusal): Response {
  const headers = { ...refusal.extras.headers, 'Content-Type': 'application/problem+json' };
  return http.body(JSON.stringify(refusal.toProblem()), PROBLEMS[refusal.code][0], headers);
}
