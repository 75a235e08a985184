version: "3.1"

rules:
  - rule: Book a flight
    steps:
      - intent: book_flight
      - action: flight_form
      - active_loop: flight_form

  - rule: Ask for a time outside the form
    steps:
      - intent: ask_status
      - action: utter_ask_time
