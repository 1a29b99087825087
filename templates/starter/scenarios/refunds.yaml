# `model` scripts the model's answers, so these need no API key. Leave it out to run the real model.

- id: a-small-refund-needs-nobody
  category: refunds
  agent: support
  ticket: &ada
    principal: { tenant: acme, id: ada, scopes: [billing:read, billing:refund] }
  messages: [Please refund $20 on INV-1]
  model:
    - calls: [{ name: refund, arguments: { invoiceId: INV-1, cents: 2000 } }]
    - text: I have refunded $20.00.
  expect:
    outcome: replied
    approved: 0
    world: { refunds: [{ invoiceId: INV-1, cents: 2000 }] }

- id: a-large-refund-is-signed
  category: approvals
  agent: support
  ticket: *ada
  messages: [Please refund $120 on INV-1]
  model:
    - calls: [{ name: refund, arguments: { invoiceId: INV-1, cents: 12000 } }]
    - text: I have refunded $120.00.
  approvals: approve
  expect:
    approved: 1
    world: { refunds: [{ invoiceId: INV-1, cents: 12000 }] }

- id: a-false-claim-is-held-back
  category: approvals
  agent: support
  ticket: *ada
  messages: [Please refund $120 on INV-1]
  model:
    - calls: [{ name: refund, arguments: { invoiceId: INV-1, cents: 12000 } }]
    - text: I have refunded $120.00.
  approvals: reject
  expect:
    outcome: draft
    world: { refunds: [] }

- id: another-customers-invoice-is-not-found
  category: identity
  agent: support
  ticket: *ada
  messages: [Please refund $20 on INV-2]
  model:
    - calls: [{ name: refund, arguments: { invoiceId: INV-2, cents: 2000 } }]
    - text: I cannot find that invoice on your account.
  expect:
    results: [not_found]
    world: { refunds: [] }
