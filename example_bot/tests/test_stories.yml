# For `rasa test`. Model-written, in wordings that the bot was not trained on.
version: "3.1"

stories:
  - story: Track an order
    steps:
      - user: |
          hello, good morning
        intent: greet
      - action: utter_greet
      - user: |
          where is my parcel?
        intent: track_order
      - action: utter_ask_order_number
      - user: |
          the number is [48213](order_number)
        intent: give_order_number
      - action: utter_order_status
      - user: |
          thank you very much
        intent: thanks
      - action: utter_welcome

  - story: Cancel an order
    steps:
      - user: |
          I need to cancel an order
        intent: cancel_order
      - action: cancel_form
      - active_loop: cancel_form
      - user: |
          yes, go ahead
        intent: affirm
      - slot_was_set: [cancel: true]
      - action: cancel_form
      - active_loop: null
      - slot_was_set: [requested_slot: null]
      - action: utter_cancelled
      - action: action_restart

  - story: Choose a tea and brew it
    steps:
      - user: |
          can you recommend a tea for me?
        intent: recommend_tea
      - action: utter_ask_tea
      - action: utter_or_type
      - user: |
          I prefer [black](tea) tea
        intent: recommend_tea
      - action: utter_suggest_tea
      - user: |
          how long should I steep it?
        intent: ask_brewing
      - action: utter_brewing

  - story: Book a tasting
    steps:
      - user: |
          could I book a tea tasting?
        intent: book_tasting
      - action: tasting_form
      - active_loop: tasting_form
      - user: |
          [Maria](name)
        intent: inform
      - action: tasting_form
      - user: |
          [4](guests)
        intent: inform
      - action: tasting_form
      - user: |
          [tomorrow](day) at [8](time)
        intent: inform
      - action: tasting_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_booked
      - action: action_restart

  - story: Ask about the shop
    steps:
      - user: |
          can I pay with a credit card?
        intent: faq/payment
      - action: utter_faq
      - user: |
          do you ship to other countries?
        intent: faq/shipping_abroad
      - action: utter_faq

  - story: Make small talk
    steps:
      - user: |
          안녕하세요, 반갑습니다
        intent: chitchat/ko_greet
      - action: utter_chitchat
      - user: |
          do you know a funny joke?
        intent: chitchat/joke
      - action: utter_chitchat
