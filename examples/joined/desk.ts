// An email comes in, a lead approves in Slack, Stripe refunds, and the reply goes out by email.
import { createHmac } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { serve } from '@hono/node-server';
import { agent, ask, defineConfig } from 'countersign';
import { connect } from 'countersign/client';
import { emailChannel, receiveEmail } from 'countersign/email';
import { startSlack } from 'countersign/slack';
import { stripeTools, stripeWebhook } from 'countersign/stripe';
import { startWorker } from 'countersign/worker';
import { Hono } from 'hono';
import { bearerAuth } from 'hono/bearer-auth';
import Stripe from 'stripe';
import { z } from 'zod';
import type Account from './account.example.json';

const account: typeof Account = JSON.parse(readFileSync(process.argv[2] ?? 'account.json', 'utf8'));
const { customers, leads, address, smtp } = account;
const customerOf = ({ id }: { id: string }) => customers.find((customer) => customer.id === id);
// An id outlives an erasure, so it must not be an address.
const strangerId = (from: string) => createHmac('sha256', account.mailToken).update(from).digest('hex');
const stripe = new Stripe(account.stripe.key, account.stripe.options);

const billing = agent({
  version: '1',
  instructions: 'You answer billing questions. Look a payment up before you refund it.',
  context: z.object({ subject: z.string(), from: z.string() }),
  tools: stripeTools({
    stripe,
    customer: (principal) => customerOf(principal)?.stripeId,
    policy: () => ask({ role: 'lead', expires: '4h' }),
  }),
  channel: emailChannel({ smtp, from: address, to: (principal) => customerOf(principal)?.email }),
  hold: '2m',
});

const worker = await startWorker({ config: defineConfig({ agents: { billing } }) });
const countersign = await connect();
const slack = await startSlack({
  ...account.slack,
  countersign,
  approver(user) {
    const lead = leads.find(({ slackId }) => slackId === user.id);
    return lead && { kind: 'staff', tenant: 'acme', id: lead.id, roles: ['lead'] };
  },
});
const onStripeEvent = stripeWebhook({ stripe, secret: account.stripe.webhookSecret, countersign });

const app = new Hono()
  .post('/slack', (c) => slack.handle(c.req.raw))
  .post('/stripe', (c) => onStripeEvent(c.req.raw))
  // Your mail gateway posts the raw message, and names the sender only if it has authenticated them.
  .post('/mail', bearerAuth({ token: account.mailToken }), async (c) => {
    const customer = customers.find((each) => each.email === c.req.header('verified-sender'));
    const received = await receiveEmail(new Uint8Array(await c.req.arrayBuffer()), {
      countersign,
      agent: 'billing',
      ownAddresses: [address],
      context: ({ subject, from }) => ({ subject, from }),
      // Anybody else gets no tools, and has no address on record, so their ticket goes to people.
      principal: ({ from }) =>
        customer
          ? { tenant: 'acme', id: customer.id, scopes: ['payments:read', 'refunds:write'] }
          : { tenant: 'acme', id: strangerId(from), scopes: [] },
    });
    return c.json(received);
  });

const server = serve({ fetch: app.fetch, hostname: '127.0.0.1', port: account.port }, ({ port }) =>
  console.log(`Listening on http://127.0.0.1:${port}`),
);

process.once('SIGTERM', async () => {
  server.close();
  await Promise.all([slack.stop(), worker.stop()]);
  await countersign.close();
});
