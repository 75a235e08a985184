# Messages that are not in the training data, for `rasa-starspace check` and `report`. Model-written.
version: "3.1"

nlu:
  - intent: faq/shipping_cost
    examples: |
      - what do you charge for delivery?
      - is postage included
      - how much extra for shipping

  - intent: faq/shipping_time
    examples: |
      - how long will shipping take?
      - how many days until it arrives

  - intent: faq/shipping_abroad
    examples: |
      - can you send it to Canada?
      - do you deliver outside the US

  - intent: faq/returns
    examples: |
      - can I send a tin back for a refund?
      - how do returns work

  - intent: faq/payment
    examples: |
      - do you take Apple Pay?
      - which cards can I pay with

  - intent: faq/opening_hours
    examples: |
      - what time do you close today?
      - is the tea room open on Mondays

  - intent: faq/location
    examples: |
      - what's the address of the tea room?
      - how do I get to your shop by car

  - intent: faq/caffeine
    examples: |
      - which tea has the least caffeine?
      - will it keep me awake

  - intent: faq/storage
    examples: |
      - how do I keep my tea fresh?
      - should tea go in the fridge

  - intent: faq/gift_cards
    examples: |
      - I want to buy a voucher for a friend
      - could you wrap it as a gift

  - intent: faq/wholesale
    examples: |
      - I run a café and want to buy in bulk
      - can I work with you as a reseller

  - intent: track_order
    examples: |
      - any news on order [55102](order_number)?
      - my package still hasn't come
      - where has [73920](order_number) got to

  - intent: cancel_order
    examples: |
      - please cancel order [31877](order_number)
      - I don't want my order any more

  - intent: report_damage
    examples: |
      - the teapot arrived in pieces
      - my tin came dented

  - intent: ask_brewing
    examples: |
      - how hot should the water be for [green](tea) tea?
      - how many minutes for [oolong](tea)

  - intent: book_tasting
    examples: |
      - can we reserve a tasting?
      - I want to join a tea tasting

  - intent: talk_to_human
    examples: |
      - put me through to a person
      - can I speak to someone from your team

  - intent: out_of_scope
    examples: |
      - my roof is leaking
      - how much is a flight to Tokyo?
      - end my phone contract
      - what time does the bank open
      - can I bring my bike on the train?
      - my dog ate chocolate
      - write me a poem about the sea
      - where is the nearest petrol station
      - how do I reset my router
      - is it going to rain
