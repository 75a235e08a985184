# Turns on the REST channel for `rasa run`: POST /webhooks/rest/webhook
rest:
