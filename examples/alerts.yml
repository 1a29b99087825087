# Prometheus rules to start from. Every worker reports the same queues, hence max().
groups:
  - name: countersign
    rules:
      - alert: CountersignEffectUnknown
        expr: max(countersign_unknown_effects) > 0
        for: 5m
        labels: { severity: page }
        annotations:
          summary: An effect may or may not have happened, and holds its resource until a person settles it.
      - alert: CountersignNoWorker
        expr: absent(countersign_database_up == 1)
        for: 2m
        labels: { severity: page }
        annotations:
          summary: No worker is up, or none reaches the database.
      - alert: CountersignTicketsQueued
        expr: max(countersign_queued_tickets_oldest_seconds) > 300
        labels: { severity: page }
        annotations:
          summary: A new ticket has waited five minutes for a worker.
      - alert: CountersignTicketsDelayed
        expr: max by (waiting_on) (countersign_delayed_tickets{waiting_on!~"pause|resource"}) > 0
        for: 10m
        labels: { severity: page }
        annotations:
          summary: Tickets have waited ten minutes for {{ $labels.waiting_on }}. They go on once it is back.
      - alert: CountersignCustomerWaiting
        expr: |
          max(countersign_tickets_waiting_for_people_oldest_seconds) > 4 * 3600
            or max(countersign_open_drafts_oldest_seconds) > 4 * 3600
        labels: { severity: ticket }
        annotations:
          summary: A customer has waited four hours for a person to answer, or to send a held reply.
      - alert: CountersignModelFailing
        expr: |
          sum by (agent) (rate(countersign_model_attempts_total{result!="answered"}[10m]))
            / sum by (agent) (rate(countersign_model_attempts_total[10m])) > 0.2
        for: 10m
        labels: { severity: page }
        annotations:
          summary: Over a fifth of the model attempts of {{ $labels.agent }} fail.
      - alert: CountersignRequestWaiting
        expr: max(countersign_open_requests_oldest_seconds) > 4 * 3600
        labels: { severity: ticket }
        annotations:
          summary: A request has waited four hours for a signature.
      - alert: CountersignToolBug
        # A series appears at 1, which increase() alone would miss.
        expr: |
          increase(countersign_turns_total{outcome="failed"}[15m]) > 0
            or (countersign_turns_total{outcome="failed"} unless countersign_turns_total{outcome="failed"} offset 15m)
        labels: { severity: ticket }
        annotations:
          summary: Code of {{ $labels.agent }} threw. The worker's log has the error.
      - alert: CountersignDenialsHigh
        expr: sum by (agent, reason) (increase(countersign_denials_total[15m])) > 50
        labels: { severity: ticket }
        annotations:
          summary: The gateway refuses many calls of {{ $labels.agent }} as {{ $labels.reason }}.
      - alert: CountersignOrdersForbidden
        expr: sum(increase(countersign_refused_inputs_total{result="forbidden"}[15m])) > 5
        labels: { severity: ticket }
        annotations:
          summary: Commands or messages come from someone not entitled, or under a key that workers do not trust.
      - alert: CountersignTokensHigh
        expr: sum by (agent) (increase(countersign_tokens_total{kind!="cached"}[1h])) > 50e6
        labels: { severity: ticket }
        annotations:
          summary: '{{ $labels.agent }} used over 50 million tokens in an hour.'
