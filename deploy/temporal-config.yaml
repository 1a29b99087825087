# The default throttle adds 50 ms to most steps of a ticket.
history.transferProcessorMaxPollRPS:
  - value: 1000
system.enableActivityEagerExecution:
  - value: true
# Temporal's Postgres schema holds no longer id.
limit.maxIDLength:
  - value: 255
