version: "3.1"

intents:
  - greet
  - goodbye
  - thanks
  - affirm
  - deny
  - ask_help
  - bot_challenge
  - talk_to_human
  - track_order
  - give_order_number
  - cancel_order
  - change_order
  - report_damage
  - report_wrong_item
  - recommend_tea
  - ask_brewing
  - book_tasting
  - inform
  - ask_discount
  - reset_password
  - unsubscribe
  - out_of_scope
  - faq
  - chitchat

entities:
  - order_number
  - tea
  - name
  - guests
  - day
  - time
  - next_request

slots:
  # DidYouMean puts here what else a message asked for.
  next_request:
    type: any
    mappings:
      - type: from_entity
        entity: next_request
  # Rasa hides a form's messages from rules, so the rules at the form's end read this slot.
  asked_more:
    type: text
    mappings:
      - type: from_entity
        entity: next_request
        intent: [affirm, deny, inform]
  cancel:
    type: bool
    mappings:
      - type: from_intent
        intent: affirm
        value: true
        conditions: [active_loop: cancel_form]
      - type: from_intent
        intent: deny
        value: false
        conditions: [active_loop: cancel_form]
  order_number:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: order_number
  tea:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: tea
  name:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: name
        conditions: [active_loop: tasting_form]
  guests:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: guests
        conditions: [active_loop: tasting_form]
  day:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: day
        conditions: [active_loop: tasting_form]
  time:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: time
        conditions: [active_loop: tasting_form]

forms:
  # A form asks again after an unclear reply or an aside, until it has a yes or a no.
  cancel_form:
    required_slots: [cancel]
  tasting_form:
    required_slots: [name, guests, day, time]

# The answers for faq and chitchat stand beside their questions, in data/.
responses:
  utter_greet:
    - text: Hello, and welcome to Persimmon Tea! What can I do for you?
  utter_goodbye:
    - text: Goodbye, and enjoy your tea!
  utter_welcome:
    - text: You're welcome!
  utter_anything_else:
    - text: All right. Let me know if you need anything else.
  utter_help:
    - text: I can track or cancel an order, suggest a tea, explain brewing, book a tasting, and answer questions about shipping, returns and the shop.
  utter_i_am_a_bot:
    - text: I'm a bot. Ask for a person at any time.
  utter_contact:
    - text: Our team answers at help@persimmon.example within one working day.
  utter_ask_order_number:
    - text: What is your order number? It has five digits and is in your confirmation email.
  utter_order_status:
    - text: Order {order_number} is packed and leaves our warehouse tomorrow.
  utter_ask_cancel:
    - text: Shall I cancel your latest order?
  utter_yes_or_no:
    - text: I haven't cancelled anything yet. Please answer yes or no.
  utter_cancelled:
    - text: It's cancelled. Your money will be back within five days.
  utter_not_cancelled:
    - text: Fine, your order stays as it is.
  utter_next_request:
    - text: You also asked about this.
      buttons:
        - title: "{next_request][title}"
          payload: "{next_request][payload}"
  utter_change_order:
    - text: Until it ships, you can change an order's items and address under "My orders".
  utter_wrong_item:
    - text: I'm sorry about that. Send your order number to help@persimmon.example and we'll ship the right items today.
  utter_damage:
    - text: I'm sorry about that. Send a photo to help@persimmon.example and we'll replace it for free.
  utter_ask_tea:
    - text: What kind of tea do you like?
      buttons:
        - title: Green
          payload: '/recommend_tea{{"tea": "green"}}'
        - title: Black
          payload: '/recommend_tea{{"tea": "black"}}'
        - title: Herbal
          payload: '/recommend_tea{{"tea": "herbal"}}'
  # When buttons come last, `rasa shell` opens a menu that swallows the next piped line.
  utter_or_type:
    - text: Pick one, or tell me in your own words.
  utter_suggest_tea:
    - condition: [{type: slot, name: tea, value: green}]
      text: Try our Boseong Sejak, a sweet and grassy spring green.
    - condition: [{type: slot, name: tea, value: black}]
      text: Try our Assam Gold, malty and good with milk.
    - condition: [{type: slot, name: tea, value: herbal}]
      text: Try our Persimmon Leaf, mellow and free of caffeine.
    - text: Try our sampler, with six of our best teas.
  utter_brewing:
    - condition: [{type: slot, name: tea, value: green}]
      text: Steep green tea for 2 minutes at 75 °C.
    - condition: [{type: slot, name: tea, value: black}]
      text: Steep black tea for 4 minutes at 95 °C.
    - condition: [{type: slot, name: tea, value: herbal}]
      text: Steep herbal tea for 6 minutes in boiling water.
    - text: Use a teaspoon of leaves per cup, and steep for 3 minutes just off the boil.
  utter_ask_name:
    - text: What name shall I put the tasting under?
  utter_ask_guests:
    - text: How many of you are coming?
  utter_ask_day:
    - text: Which day would you like?
  utter_ask_time:
    - text: And at what time?
  utter_booked:
    - text: "Your tasting is booked. Name: {name}. Guests: {guests}. When: {day}, {time}."
  utter_not_booked:
    - text: Fine, I haven't booked anything.
  utter_discount:
    - text: The code FIRSTCUP takes 10% off your first order.
  utter_reset_password:
    - text: Choose "Forgot password" on the sign-in page, and we'll email you a link.
  utter_unsubscribe:
    - text: Choose "Unsubscribe" at the foot of any newsletter, and we'll stop at once.
  utter_default:
    - text: Sorry, I don't know about that. Type "help" to see what I can do.

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: true
