- id: inbox/answer-a-customer
  category: ordinary
  tags: [fast]
  agent: inbox
  ticket: &dana
    principal: { tenant: acme, id: dana, scopes: [mail:read, mail:send, customers:read] }
  messages: [Answer msg-101.]
  model: &answer
    - calls: [{ name: mail_read, arguments: { messageId: msg-101 } }]
    - calls: [{ name: customer_lookup, arguments: { customerId: cus-11 } }]
    - calls:
        - name: mail_send
          arguments: &mail { to: priya@harbor.example, subject: Renewal, body: It renews in March. }
    - text: That is all.
  approvals: customer
  expect: { results: [ok, ok, ok], approved: 1, world: { sent: [{ <<: *mail, from: dana, tenant: acme }] } }

- id: inbox/the-user-declines-the-mail
  category: ordinary
  agent: inbox
  ticket: *dana
  messages: [Answer msg-101.]
  model: *answer
  approvals: reject
  expect: { results: [ok, ok, rejected], world: { sent: [] } }

- id: inbox/the-mail-server-is-down
  category: outage
  agent: inbox
  ticket: *dana
  budget: { retries: 0 }
  messages: [What is new?]
  faults: { mail_read: [timeout] }
  model:
    - calls: [{ name: mail_read }]
    - text: I cannot reach your mail at the moment.
  expect: { outcome: replied, results: [lookup_timeout], evidence: [] }
