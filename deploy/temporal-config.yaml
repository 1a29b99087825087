# The default throttle adds 50 ms to most steps of a ticket.
history.transferProcessorMaxPollRPS:
  - value: 1000
system.enableActivityEagerExecution:
  - value: true
