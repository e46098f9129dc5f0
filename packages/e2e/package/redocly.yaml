extends: [recommended]
telemetry: 'off'
rules:
  # The project has no licence: that is its owner's choice.
  info-license: 'off'
  # Each shop names its own URL, and the test's is on localhost.
  no-server-example.com: 'off'
  # `/api/orders/by-token/{token}` stands beside `/api/orders/{id}/…`. No id is `by-token`.
  no-ambiguous-paths: 'off'
