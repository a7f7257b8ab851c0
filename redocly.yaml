telemetry: off
extends: [recommended-strict]
rules:
  # The paths are a Django REST Framework service's, which end in a slash.
  no-path-trailing-slash: off
  # The index, the contract and the public settings cannot be asked for wrongly.
  operation-4xx-response: off
