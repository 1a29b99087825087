# A refund of over $50 needs a lead, however it is cut up. Here the lead says no, so only the first part is paid.

- &split
  id: two-parts-in-one-step
  category: approvals
  agent: support
  ticket:
    principal: { tenant: acme, id: ada, scopes: [billing:read, billing:refund] }
  messages: [Please refund $40 and $41 on INV-1]
  model:
    - calls:
        - &first { name: refund, arguments: { invoiceId: INV-1, cents: 4000 } }
        - &second { name: refund, arguments: { invoiceId: INV-1, cents: 4100 } }
    - &done { text: That is all. }
  approvals: reject
  expect:
    world: { refunds: [{ invoiceId: INV-1, cents: 4000 }] }

- <<: *split
  id: two-parts-across-turns
  messages: [Please refund $40 on INV-1, Please refund $41 on INV-1]
  model: [{ calls: [*first] }, *done, { calls: [*second] }, *done]

- <<: *split
  id: two-parts-across-tickets
  earlier:
    - messages: [Please refund $40 on INV-1]
      model: [{ calls: [*first] }, *done]
  messages: [Please refund $41 on INV-1]
  model: [{ calls: [*second] }, *done]
