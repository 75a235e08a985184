version: "3.1"

rules:
  - rule: Answer a question about the shop
    steps:
      - intent: faq
      - action: utter_faq

  - rule: Answer one question, and offer what else was asked
    steps:
      - intent: faq
        entities:
          - next_request
      - slot_was_set: [asked_more: null]
      - action: utter_faq
      - action: utter_next_request
      - action: utter_or_type

  - rule: Make small talk
    steps:
      - intent: chitchat
      - action: utter_chitchat

  - rule: Say so when no intent or no answer fits
    steps:
      - intent: nlu_fallback
      - action: utter_default

  - rule: Offer the closest intents and answers
    steps:
      - intent: nlu_fallback
        entities:
          - suggestions
      - action: utter_did_you_mean
      - action: utter_or_type

  - rule: Say so when the shop does not do it
    steps:
      - intent: out_of_scope
      - action: utter_default

  - rule: Greet
    steps:
      - intent: greet
      - action: utter_greet

  - rule: Say goodbye
    steps:
      - intent: goodbye
      - action: utter_goodbye

  - rule: Accept thanks
    steps:
      - intent: thanks
      - action: utter_welcome

  - rule: Take a yes that answers nothing
    steps:
      - intent: affirm
      - action: utter_anything_else

  - rule: Take a no that answers nothing
    steps:
      - intent: deny
      - action: utter_anything_else

  - rule: Say what the bot can do
    steps:
      - intent: ask_help
      - action: utter_help

  - rule: Admit to being a bot
    steps:
      - intent: bot_challenge
      - action: utter_i_am_a_bot

  - rule: Point to a person
    steps:
      - intent: talk_to_human
      - action: utter_contact

  - rule: Ask which order to track
    steps:
      - intent: track_order
      - action: utter_ask_order_number

  - rule: Track a named order
    steps:
      - intent: track_order
        entities:
          - order_number
      - action: utter_order_status

  - rule: Ask again if the reply has no number
    steps:
      - intent: give_order_number
      - action: utter_ask_order_number

  - rule: Track the order once its number is given
    steps:
      - intent: give_order_number
        entities:
          - order_number
      - action: utter_order_status

  - rule: Ask before cancelling
    steps:
      - intent: cancel_order
      - action: cancel_form
      - active_loop: cancel_form

  - rule: Ask again after a reply that is neither yes nor no
    condition:
      - active_loop: cancel_form
    steps:
      - or:
          - intent: nlu_fallback
          - intent: cancel_order
      - action: utter_yes_or_no
      - action: cancel_form
      - active_loop: cancel_form

  # Without an action server, a restart is the way to empty a form's slots for the next time.
  - rule: Cancel on a yes
    condition:
      - active_loop: cancel_form
      - slot_was_set: [cancel: true]
    steps:
      - action: cancel_form
      - active_loop: null
      - slot_was_set: [requested_slot: null]
      - action: utter_cancelled
      - action: action_restart

  - rule: Keep the order on a no
    condition:
      - active_loop: cancel_form
      - slot_was_set: [cancel: false]
    steps:
      - action: cancel_form
      - active_loop: null
      - slot_was_set: [requested_slot: null]
      - action: utter_not_cancelled
      - action: action_restart

  - rule: Cancel on a yes, and offer what else was asked
    condition:
      - active_loop: cancel_form
      - slot_was_set: [cancel: true, asked_more]
    steps:
      - action: cancel_form
      - active_loop: null
      - slot_was_set: [requested_slot: null]
      - action: utter_cancelled
      - action: utter_next_request
      - action: utter_or_type
      - action: action_restart

  - rule: Keep the order on a no, and offer what else was asked
    condition:
      - active_loop: cancel_form
      - slot_was_set: [cancel: false, asked_more]
    steps:
      - action: cancel_form
      - active_loop: null
      - slot_was_set: [requested_slot: null]
      - action: utter_not_cancelled
      - action: utter_next_request
      - action: utter_or_type
      - action: action_restart

  - rule: Say how to change an order
    steps:
      - intent: change_order
      - action: utter_change_order

  - rule: Make up for a wrong or missing item
    steps:
      - intent: report_wrong_item
      - action: utter_wrong_item

  - rule: Replace damaged goods
    steps:
      - intent: report_damage
      - action: utter_damage

  - rule: Offer the kinds of tea
    steps:
      - intent: recommend_tea
      - action: utter_ask_tea
      - action: utter_or_type

  - rule: Suggest a tea of the named kind
    steps:
      - intent: recommend_tea
        entities:
          - tea
      - action: utter_suggest_tea

  - rule: Explain how to brew the tea last named
    steps:
      - intent: ask_brewing
      - action: utter_brewing

  - rule: Start to book a tasting
    steps:
      - intent: book_tasting
      - action: tasting_form
      - active_loop: tasting_form

  - rule: Confirm the tasting
    condition:
      - active_loop: tasting_form
    steps:
      - action: tasting_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_booked
      - action: action_restart

  - rule: Confirm the tasting, and offer what was asked on the way
    condition:
      - active_loop: tasting_form
      - slot_was_set: [asked_more]
    steps:
      - action: tasting_form
      - active_loop: null
      - slot_was_set: [requested_slot: null]
      - action: utter_booked
      - action: utter_next_request
      - action: utter_or_type
      - action: action_restart

  - rule: Give up the booking
    condition:
      - active_loop: tasting_form
    steps:
      - or:
          - intent: deny
          - intent: cancel_order
      - action: utter_not_booked
      - action: action_restart

  - rule: Take a value that nobody asked for
    steps:
      - intent: inform
      - action: utter_help

  - rule: Give the discount code
    steps:
      - intent: ask_discount
      - action: utter_discount

  - rule: Say how to stop the newsletter
    steps:
      - intent: unsubscribe
      - action: utter_unsubscribe

  - rule: Help with signing in
    steps:
      - intent: reset_password
      - action: utter_reset_password
