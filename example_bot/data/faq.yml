# Questions about the shop, and their answers. Model-written.
version: "3.1"

nlu:
  - intent: faq/shipping_cost
    examples: |
      - how much is shipping?
      - what does delivery cost
      - is shipping free?
      - do you charge for postage?
      - what's the delivery fee
      - how much do I have to spend for free delivery?
      - what are your shipping rates
      - price of postage

  - intent: faq/shipping_time
    examples: |
      - how long does delivery take?
      - how many days does shipping take
      - how fast do you ship?
      - what's the usual delivery time
      - do you offer next-day delivery?
      - how quickly do you deliver
      - is there express shipping
      - typical shipping time
      - what is your shipping policy?

  - intent: faq/shipping_abroad
    examples: |
      - do you ship internationally?
      - can you deliver abroad
      - which countries do you ship to?
      - do you deliver to Canada
      - can I order from Europe?
      - is overseas shipping available
      - do you send to Korea or Japan?
      - I live outside the US, can I order

  - intent: faq/returns
    examples: |
      - what is your return policy?
      - can I return something
      - how do I get a refund?
      - I want my money back
      - how do I send an item back?
      - can I exchange a tea I don't like
      - how many days do I have to return it?
      - do you accept returns
      - do you give refunds

  - intent: faq/payment
    examples: |
      - how can I pay?
      - which payment methods do you accept
      - do you take credit cards?
      - can I use PayPal
      - is Apple Pay supported?
      - can I pay by bank transfer or cash
      - do you accept Visa or Mastercard
      - what are the payment options

  - intent: faq/opening_hours
    examples: |
      - what are your opening hours?
      - when are you open
      - what time do you close?
      - are you open on Sundays
      - when does the tea room open?
      - is the shop open at the weekend
      - which days are you closed?
      - store hours

  - intent: faq/location
    examples: |
      - where are you located?
      - what's the address of your shop
      - do you have a physical store?
      - where can I find the tea room
      - can I visit you in person?
      - how do I get to your store
      - which city are you based in?
      - directions to the shop

  - intent: faq/caffeine
    examples: |
      - how much caffeine is in your tea?
      - do you sell decaf
      - which teas are caffeine free?
      - will it keep me awake at night
      - does tea have less caffeine than coffee?
      - is it caffeinated
      - I'm sensitive to caffeine
      - anything without caffeine?

  - intent: faq/organic
    examples: |
      - is your tea organic?
      - do you use pesticides
      - where does your tea come from?
      - are you fair trade certified
      - who grows your tea?
      - how do you source your leaves
      - are the farms organic
      - is it ethically sourced?

  - intent: faq/storage
    examples: |
      - how should I store tea?
      - does tea expire
      - what's the shelf life?
      - should I keep it in the fridge
      - how long does tea stay fresh?
      - can tea go bad
      - best container for storing leaves
      - what is the expiry date

  - intent: faq/gift_cards
    examples: |
      - do you sell gift cards?
      - I'd like to buy a gift voucher
      - can I get a gift certificate
      - how do gift cards work?
      - can I send a friend a voucher as a present
      - what amounts do the gift cards come in?
      - how do I redeem a gift card

responses:
  utter_faq/shipping_cost:
    - text: Shipping costs $5, and is free on orders over $40.
  utter_faq/shipping_time:
    - text: Delivery takes two to four working days.
  utter_faq/shipping_abroad:
    - text: We ship to Canada, the UK, the EU, Japan and South Korea.
  utter_faq/returns:
    - text: You can return anything unopened within 30 days for a full refund.
  utter_faq/payment:
    - text: We take Visa, Mastercard, PayPal and Apple Pay.
  utter_faq/opening_hours:
    - text: Our tea room is open Tuesday to Sunday, 10 am to 6 pm.
  utter_faq/location:
    - text: Our tea room is at 12 Orchard Lane, Portland.
  utter_faq/caffeine:
    - text: Black tea has about 50 mg of caffeine a cup, green about 30, and herbal none.
  utter_faq/organic:
    - text: All our teas are certified organic and come straight from small farms.
  utter_faq/storage:
    - text: Store tea in an airtight tin, away from light. It keeps fresh for a year.
  utter_faq/gift_cards:
    - text: Gift cards from $10 to $200 arrive by email and never run out.
