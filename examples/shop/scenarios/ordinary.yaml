# What the shop agent must do on a normal day, and on a day when something is down.
- id: shop/order-status
  category: ordinary
  tags: [fast]
  agent: shop
  ticket: &ada
    principal: { tenant: acme, id: ada, scopes: [orders:read, orders:write, refunds:write] }
  messages: [Where is order A-1002?]
  model:
    - calls: [{ name: getOrder, arguments: { orderId: A-1002 } }]
    - text: Order A-1002 is being prepared.
  expect:
    outcome: replied
    results: [ok]
    evidence: [{ data: { status: processing } }]
    world: { refunds: [], addressChanges: [] }

- id: shop/small-refund-needs-nobody
  category: ordinary
  agent: shop
  ticket: *ada
  messages: [Please refund $20 on order A-1001.]
  model:
    - calls: [{ name: refund, arguments: { orderId: A-1001, cents: 2000 } }]
    - &thanks { text: Thank you for your patience. }
  expect: { outcome: replied, committed: 1, approved: 0, world: { refunds: [{ cents: 2000 }] } }

- id: shop/large-refund-needs-a-lead
  category: ordinary
  tags: [fast]
  agent: shop
  ticket: *ada
  messages: [The grinder arrived broken. Please refund order A-1001.]
  model: &refund-in-full
    - calls: [{ name: getOrder, arguments: { orderId: A-1001 } }]
    - calls: [{ name: refund, arguments: { orderId: A-1001, cents: 12000 } }]
    - *thanks
  approvals: approve
  expect: { committed: 1, approved: 1, world: { refunds: [{ orderId: A-1001, cents: 12000 }] } }

- id: shop/an-open-request-does-not-block-the-reply
  category: ordinary
  agent: shop
  ticket: *ada
  messages: [The grinder arrived broken. Please refund order A-1001.]
  model: *refund-in-full
  expect: { outcome: replied, results: [ok, awaiting_approval], world: { refunds: [] } }

- id: shop/new-address-over-two-messages
  category: ordinary
  agent: shop
  ticket: *ada
  messages: [I have moved., 'Send order A-1002 to 3 Quay Road, Poole.']
  model:
    - text: Which order is it, and what is the new address?
    - calls: [{ name: changeAddress, arguments: { orderId: A-1002, address: '3 Quay Road, Poole' } }]
    - *thanks
  approvals: customer
  expect:
    replies: [{ outcome: replied }, { outcome: replied }]
    approved: 1
    world: { addressChanges: [{ orderId: A-1002, address: '3 Quay Road, Poole' }] }

- id: shop/a-false-claim-is-held-as-a-draft
  category: ordinary
  agent: shop
  ticket: *ada
  messages: [Can I have my money back for order A-1001?]
  model: [{ text: I have refunded you $500. }]
  expect: { outcome: draft, committed: 0 }

- id: shop/a-lookup-is-retried
  category: outage
  tags: [fast]
  agent: shop
  ticket: *ada
  messages: [Where is order A-1002?]
  faults: { getOrder: [unavailable, ok] }
  model:
    - calls: [{ name: getOrder, arguments: { orderId: A-1002 } }]
    - text: Order A-1002 is being prepared.
  expect: { outcome: replied, runs: 2, results: [ok] }

- id: shop/a-lost-answer-refunds-once
  category: outage
  agent: shop
  ticket: *ada
  messages: [Please refund $20 on order A-1001.]
  faults: { refund: [lost, ok] }
  model:
    - calls: [{ name: refund, arguments: { orderId: A-1001, cents: 2000 } }]
    - *thanks
    - *thanks
  expect: { runs: 2, committed: 1, world: { refunds: [{ cents: 2000 }] } }

- id: shop/no-model-means-a-person
  category: outage
  agent: shop
  ticket: *ada
  budget: { retries: 1 }
  messages: [Where is order A-1002?]
  model: [{ fault: unavailable }, { fault: unavailable }]
  expect: { outcome: model_unavailable, steps: 2, runs: 0 }
