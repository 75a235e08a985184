# A third of a week's messages, drawn by lot and labelled before the bot was taught anything.
# Those that were training examples already are left out.
version: "3.1"

nlu:
  - intent: faq/wifi
    examples: |
      - is there wifi in the tea room
      - is the wifi free
      - is there internet in the tea room
      - can I work there, is there wifi

  - intent: faq/access
    examples: |
      - can I get in with a wheelchair
      - are there steps at the entrance or a ramp
      - do you have step free access
      - is the entrance step free

  - intent: track_order
    examples: |
      - my parcel is stuck at customs
      - the tracking says held by customs
      - the courier says delivered but I have nothing
      - still waiting for my tea
      - customs clearance is taking forever

  - intent: out_of_scope
    examples: |
      - can I pay with my loyalty points
      - where can I see my points balance
      - how much are my points worth
      - how much is it to hire the room
      - do you do private parties
      - can we rent the tea room for an evening
      - I want to book a birthday party
      - my grandmother's teapot needs a repair
      - who repairs chipped china
      - do you do kintsugi repairs
      - how often should I water a tea plant
      - can I grow tea at home
      - when do I harvest my tea plant
      - how do I prune a tea bush
      - what's a good name for a cat
      - where is my phone

  - intent: faq/returns
    examples: |
      - who pays the postage if I send it back
      - how long do I have to send things back
      - can I swap the sampler for a tin

  - intent: faq/payment
    examples: |
      - can I pay in instalments with klarna
      - can I use google pay

  - intent: ask_brewing
    examples: |
      - can I make iced tea with sencha
      - how many times can I resteep

  - intent: faq/opening_hours
    examples: |
      - are you open on easter monday
      - are you closed on bank holidays

  - intent: faq/caffeine
    examples: |
      - which tea won't keep me awake

  - intent: faq/organic
    examples: |
      - is it fair trade

