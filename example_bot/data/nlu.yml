# Intents and entities. Model-written.
version: "3.1"

nlu:
  - intent: greet
    examples: |
      - hi
      - hello
      - hey
      - hey there
      - hello there
      - good morning
      - good afternoon
      - good evening
      - hiya
      - hi, anyone there?
      - morning!
      - howdy
      - greetings

  - intent: goodbye
    examples: |
      - bye
      - goodbye
      - see you later
      - bye for now
      - see you soon
      - good night
      - I have to go
      - talk to you later
      - that's all, bye
      - take care
      - have a nice day
      - I'm off now

  - intent: thanks
    examples: |
      - thanks
      - thank you
      - thanks a lot
      - thank you so much
      - many thanks
      - cheers
      - much appreciated
      - great, thanks
      - thx
      - I appreciate it
      - that was helpful, thank you
      - perfect, thanks for that

  - intent: affirm
    examples: |
      - yes
      - yeah
      - yep
      - sure
      - yes please
      - ok
      - okay
      - go ahead
      - that's right
      - of course
      - correct
      - yes, do it
      - sounds good
      - 👍

  - intent: deny
    examples: |
      - no
      - nope
      - nah
      - no thanks
      - no, don't
      - not really
      - never mind
      - I'd rather not
      - no, leave it
      - not now
      - no way
      - no, keep it

  - intent: ask_help
    examples: |
      - help
      - help me
      - I need some help
      - what can you do?
      - what can I ask you?
      - how can you help me?
      - show me the options
      - what are you able to do
      - menu
      - can you help?
      - I'm lost, how does this chat work?
      - what do you help with
      - I have a question
      - I've got a problem

  - intent: bot_challenge
    examples: |
      - are you a bot?
      - are you human?
      - am I talking to a robot?
      - is this a real person?
      - are you real?
      - are you an AI?
      - is this a chatbot
      - am I chatting with a machine
      - you're a bot, aren't you
      - is this automated?
      - are you a person or a computer

  - intent: talk_to_human
    examples: |
      - I want to talk to a human
      - let me speak to a person
      - get me an agent
      - connect me with customer service
      - can I speak with someone from your team?
      - how do I contact support?
      - put me through to your staff
      - I need a manager
      - what's your email address?
      - live agent please
      - is there a phone number I can call
      - transfer me to a representative
      - I want to make a complaint
      - can someone call me back?
      - how can I reach you
      - I need an actual person, not a bot
      - give me a real human

  - intent: track_order
    examples: |
      - where is my order?
      - track my parcel
      - has my order shipped yet?
      - my package hasn't arrived
      - what's the status of my order
      - I'm still waiting for my parcel
      - can you check on my delivery?
      - where is order [10423](order_number)?
      - track order [55871](order_number)
      - any news on my package [73906](order_number)?
      - status of [20945](order_number) please
      - when will my order get here
      - my order is late
      - I'd like tracking for my purchase
      - my tea still hasn't come
      - I ordered last week and have got nothing
      - has it been dispatched?
      - the tracking link shows no update
      - it says delivered but I have no parcel
      - I never received my order
      - where are my things

  - intent: give_order_number
    examples: |
      - [31877](order_number)
      - [90214](order_number)
      - [46530](order_number)
      - [68052](order_number)
      - it's [12769](order_number)
      - it is [84316](order_number)
      - the number is [57402](order_number)
      - my order number is [29158](order_number)
      - number [70683](order_number)
      - #[63941](order_number)
      - here it is: [15095](order_number)
      - the email says [38724](order_number)

  - intent: cancel_order
    examples: |
      - cancel my order
      - I want to cancel
      - please cancel my purchase
      - can I still cancel the order?
      - I ordered by mistake
      - stop my order
      - don't send my order
      - I changed my mind, cancel it
      - call off my last order
      - how do I cancel what I just bought
      - I no longer want this order
      - cancellation please
      - I placed the same order twice
      - please don't ship it, I don't need it any more
      - cancel order [40276](order_number)
      - I need [81539](order_number) cancelled

  - intent: report_damage
    examples: |
      - my teapot arrived broken
      - the package was damaged
      - the tin is dented
      - the bag was torn open
      - my cup is cracked
      - the box came crushed
      - the tea got wet in transit
      - I received a damaged item
      - something broke in the parcel
      - the lid is chipped
      - the seal was broken when it came
      - the glass arrived shattered
      - the pouch has a hole in it
      - it leaked all over the box
      - my infuser is faulty

  - intent: change_order
    examples: |
      - I need to change my delivery address
      - can I add something to my order?
      - I typed my address wrong
      - can you send it to my office instead
      - I want to change my order
      - I forgot to add an item
      - can I swap one tea for another before it ships?
      - I've moved, please update the address
      - change the quantity on my order
      - I put the wrong postcode
      - edit my order

  - intent: report_wrong_item
    examples: |
      - I got the wrong item
      - this is not what I ordered
      - something is missing from my parcel
      - I ordered two tins and only got one
      - there's a different tea in the box
      - you sent the wrong size
      - one of the items wasn't in the package
      - I received someone else's order
      - my order is incomplete
      - you mixed up my order
      - I asked for oolong and you sent [peppermint]{"entity": "tea", "value": "herbal"}

  - intent: recommend_tea
    examples: |
      - recommend a tea
      - which tea should I try?
      - what do you suggest?
      - I can't decide which tea to get
      - what's your best tea?
      - any recommendations for a beginner?
      - suggest something to drink
      - I like [green](tea) tea
      - [black](tea) please
      - something [herbal](tea)
      - [green](tea)
      - recommend a good [black](tea) tea
      - I'm looking for a nice [herbal](tea) tea
      - I prefer [sencha]{"entity": "tea", "value": "green"}
      - I usually drink [earl grey]{"entity": "tea", "value": "black"}
      - what's popular?
      - what are your bestsellers
      - something calming for bedtime
      - what would be good in the morning?
      - which one would make a good present
      - what kinds of tea do you sell?
      - I want to buy some tea
      - what is good for a cold day

  - intent: ask_brewing
    examples: |
      - how do I brew it?
      - how long should I steep the tea?
      - what water temperature should I use
      - brewing instructions please
      - how many spoons of leaves per cup?
      - how do I make [green](tea) tea?
      - how long do I steep [black](tea) tea
      - best way to brew [herbal](tea) tea
      - how hot should the water be for [sencha]{"entity": "tea", "value": "green"}?
      - how do I prepare [chamomile]{"entity": "tea", "value": "herbal"}
      - what's the steeping time
      - how many minutes should it infuse?
      - can I reuse the leaves?
      - my tea tastes bitter, what am I doing wrong
      - how do I make iced tea?
      - can I cold brew it
      - should I add milk?
      - how is oolong best prepared?

  - intent: book_tasting
    examples: |
      - I'd like to book a tasting
      - can I come to a tea tasting?
      - sign me up for a tasting session
      - do you run tastings?
      - I want to reserve a tasting
      - reserve seats at the tea bar
      - book a tasting for [2](guests)
      - a tasting for [five](guests) people on [Saturday](day) please
      - can we do a tasting [tomorrow](day) at [3](time)?
      - book a tasting for [Friday](day) at [11:30](time)
      - I'm [Hannah](name) and I'd like to book a tasting
      - reserve a tasting for [6](guests) under the name [Patel](name)

  - intent: inform
    examples: |
      - [Anna](name)
      - [Daniel](name)
      - [Emma Wilson](name)
      - my name is [Carlos](name)
      - I'm [Yuki](name)
      - it's [Tom Baker](name)
      - put it under [Fatima](name)
      - the name is [Okafor](name)
      - [2](guests)
      - [three](guests)
      - [6](guests) people
      - we are [5](guests)
      - there will be [seven](guests) of us
      - just [1](guests)
      - [tomorrow](day)
      - [Monday](day)
      - on [Thursday](day)
      - [next Tuesday](day)
      - [March 3rd](day)
      - on the [21st of June](day)
      - [today](day) at [5](time)
      - [Sunday](day) at [2pm](time)
      - at [10](time)
      - [4:30](time)
      - [11 am](time)
      - around [3 pm](time)
      - [noon](time)

  - intent: ask_discount
    examples: |
      - do you have any discounts?
      - is there a promo code
      - can I get a coupon?
      - any deals right now?
      - is anything on sale
      - do students get a discount
      - any special offers
      - give me a discount code
      - can I get it cheaper?
      - is there money off for new customers
      - are you running a promotion
      - do you have a voucher code?
      - my promo code doesn't work
      - is there a loyalty scheme

  - intent: reset_password
    examples: |
      - I forgot my password
      - reset my password
      - I can't log in
      - how do I change my password?
      - I'm locked out of my account
      - my login doesn't work
      - can't sign in to my account
      - the site says my password is wrong
      - I lost my password
      - I need a new password
      - trouble logging in

  - intent: unsubscribe
    examples: |
      - stop sending me emails
      - unsubscribe me
      - take me off your mailing list
      - I don't want the newsletter
      - how do I opt out of marketing?
      - too many emails from you
      - no more newsletters please
      - cancel the newsletter
      - remove my email address from your list

  # What customers ask in the shop's own words, but the shop does not do.
  - intent: out_of_scope
    examples: |
      - how do I make pancakes?
      - give me a recipe for dinner
      - how do I make pasta
      - how do I bake bread?
      - how long do I boil an egg
      - what's the weather tomorrow?
      - where is the nearest bank
      - where are my keys?
      - cancel my gym membership
      - book me a taxi
      - I want to order a pizza
      - do you sell wine?
      - do you sell shoes
      - how much is a train ticket
      - recommend a good film
      - who is the president
      - what's the latest news?
      - how do I fix my laptop

  - regex: order_number
    examples: |
      - \b\d{5}\b

  - lookup: day
    examples: |
      - today
      - tonight
      - tomorrow
      - Monday
      - Tuesday
      - Wednesday
      - Thursday
      - Friday
      - Saturday
      - Sunday

  - lookup: tea
    examples: |
      - green
      - sencha
      - matcha
      - jasmine
      - black
      - assam
      - earl grey
      - herbal
      - chamomile
      - peppermint

  - synonym: green
    examples: |
      - sencha
      - matcha
      - jasmine

  - synonym: black
    examples: |
      - assam
      - earl grey

  - synonym: herbal
    examples: |
      - chamomile
      - peppermint
