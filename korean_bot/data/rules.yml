version: "3.1"

rules:
  - rule: Answer a question
    steps:
      - intent: faq
      - action: utter_faq

  - rule: Greet
    steps:
      - intent: greet
      - action: utter_greet

  - rule: Accept thanks
    steps:
      - intent: thanks
      - action: utter_welcome

  - rule: Say so when nothing fits
    steps:
      - intent: nlu_fallback
      - action: utter_default

  - rule: Take a reply that answers nothing
    steps:
      - or:
          - intent: inform
          - intent: affirm
          - intent: deny
      - action: utter_help

  - rule: Start a booking
    steps:
      - intent: book_table
      - action: booking_form
      - active_loop: booking_form

  # Without an action server, a restart is the way to empty the form's slots for the next time.
  - rule: Book on a yes
    condition:
      - active_loop: booking_form
      - slot_was_set: [confirmed: true]
    steps:
      - action: booking_form
      - active_loop: null
      - slot_was_set: [requested_slot: null]
      - action: utter_booked
      - action: action_restart

  - rule: Book nothing on a no
    condition:
      - active_loop: booking_form
      - slot_was_set: [confirmed: false]
    steps:
      - action: booking_form
      - active_loop: null
      - slot_was_set: [requested_slot: null]
      - action: utter_not_booked
      - action: action_restart

  - rule: Ask again after a reply that fills nothing
    condition:
      - active_loop: booking_form
    steps:
      - or:
          - intent: inform
          - intent: affirm
          - intent: book_table
      - action: utter_default
      - action: booking_form
      - active_loop: booking_form

  - rule: Give up on a no to any earlier question
    condition:
      - active_loop: booking_form
    steps:
      - intent: deny
      - action: utter_not_booked
      - action: action_restart
