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
      - how soon can I get it?
      - when would it arrive if I order today?
      - will it come before Friday
      - how long until I get my tea?
      - when will it be delivered
      - how long does it take to arrive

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
      - do you ship to Australia or France?
      - will I have to pay customs
      - do you post to the UK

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
      - who pays for return postage?
      - when will I be refunded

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
      - do you take American Express?
      - my card was declined
      - can I pay on delivery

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
      - can you gift wrap it?
      - can I add a gift message

  - intent: faq/allergens
    examples: |
      - do any of your teas contain nuts?
      - I'm allergic to peanuts
      - what allergens are in your blends
      - is it safe for someone with allergies?
      - does it contain gluten
      - is there any dairy or soy in it?
      - are your teas vegan
      - I'm coeliac, can I drink it?
      - what are the ingredients
      - my son has a sesame allergy
      - is it sugar free?

  - intent: faq/health
    examples: |
      - can I drink it while pregnant?
      - is it safe when breastfeeding
      - does it interact with my medication?
      - will it help me lose weight
      - is tea good for you?
      - what are the health benefits
      - can children drink it?
      - is it bad for high blood pressure
      - are there side effects?

  - intent: faq/prices
    examples: |
      - how much does your tea cost?
      - what are your prices
      - how much is a tin of [sencha]{"entity": "tea", "value": "green"}?
      - what's the price of the [black](tea) tea
      - is it expensive?
      - how much for 100 grams
      - what does the sampler cost?
      - price list please
      - what's your cheapest tea
      - how much are the teapots?
      - how much is the oolong

  - intent: faq/stock
    examples: |
      - is it in stock?
      - when will it be available again
      - the one I want is sold out
      - will you restock the [chamomile]{"entity": "tea", "value": "herbal"}?
      - it says out of stock
      - can you tell me when it's back?
      - do you have any oolong left
      - can I pre-order?
      - do you have [matcha]{"entity": "tea", "value": "green"}?

  - intent: faq/products
    examples: |
      - do you sell tea bags?
      - is it loose leaf or bags
      - do you sell teapots and cups?
      - do you have infusers or strainers
      - can I get a sample first?
      - what sizes do the tins come in
      - do you sell coffee?
      - is the packaging recyclable

  - intent: faq/subscription
    examples: |
      - do you have a subscription?
      - can I get a monthly delivery
      - how does the tea club work?
      - I'd like a box every few weeks
      - how do I pause my subscription?
      - cancel my subscription
      - can I skip a month
      - set up a recurring order

  - intent: faq/wholesale
    examples: |
      - do you sell wholesale?
      - I'd like to stock your tea in my shop
      - do you supply cafés and restaurants
      - can I place a bulk order?
      - is there a trade price
      - I need ten kilos for our office
      - do you have business accounts?
      - how do I become a reseller

  - intent: faq/ordering
    examples: |
      - how do I place an order?
      - I'd like to order something
      - can I order through this chat
      - how do I buy from you?
      - do I need an account to order
      - where is the checkout?
      - is there a minimum order

  - intent: faq/wrong_charge
    examples: |
      - you charged me two times
      - there's a double payment on my card
      - I was overcharged
      - the amount on my statement is wrong
      - I don't recognise this charge
      - you took the money twice
      - why was I billed more than the total?

  - intent: faq/privacy
    examples: |
      - what is your privacy policy?
      - what do you do with my data
      - do you share my details with anyone?
      - delete my personal information
      - I want to close my account
      - how long do you keep my details?
      - is my data safe with you

  - intent: faq/invoice
    examples: |
      - can I get an invoice?
      - I need a receipt
      - where is my order confirmation
      - I didn't get a confirmation email
      - can you put my VAT number on the invoice?
      - send me the bill again
      - I need proof of purchase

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
    - text: Gift cards from $10 to $200 arrive by email and never run out. Gift wrap with a note is $3.
  utter_faq/allergens:
    - text: Each tea's page lists its ingredients. All are vegan and free of gluten and sugar, but we pack them in a room that also handles nuts and sesame.
  utter_faq/health:
    - text: We can't give medical advice. If you are pregnant, unwell or on medication, please ask your doctor first.
  utter_faq/prices:
    - text: Teas cost $9 to $24 for 100 g, the sampler is $18, and teapots start at $30.
  utter_faq/stock:
    - text: Each tea's page shows what is in stock. If it is sold out, choose "Notify me" and we'll email you when it is back.
  utter_faq/products:
    - text: We sell loose tea in recyclable tins of 50, 100 and 250 g, a sampler, and teapots, cups and infusers. We have no tea bags or coffee.
  utter_faq/subscription:
    - text: The tea club sends three teas a month for $20. You can skip, pause or end it under "My account".
  utter_faq/wholesale:
    - text: We supply shops, cafés and offices from 2 kg. Write to trade@persimmon.example for prices.
  utter_faq/ordering:
    - text: Put your teas in the basket on our site and go to the checkout. You need no account, and there is no minimum.
  utter_faq/wrong_charge:
    - text: Sorry about that! Send your order number to billing@persimmon.example, and we'll refund any overcharge within three days.
  utter_faq/privacy:
    - text: We use your details only for your orders. You can delete your data and your account under "My account".
  utter_faq/invoice:
    - text: Your confirmation and your invoice are under "My orders", where you can also add a VAT number.
