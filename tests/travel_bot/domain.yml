version: "3.1"

intents: [greet, thanks, stop, ask_why, ask_luggage, book_flight, inform, order_food, ask_status,
          set_budget, give_address]

entities:
  - city: {roles: [from, to]}
  - size: {groups: ["1", "2"]}
  - item: {groups: ["1", "2"]}
  - name
  - people
  - day
  - time
  - flight
  - amount
  - address

slots:
  origin:
    type: any
    mappings: [{type: from_entity, entity: city, role: from}]
  destination:
    type: any
    mappings: [{type: from_entity, entity: city, role: to}]
  name:
    type: any
    mappings: [{type: from_entity, entity: name, intent: inform}]
  people:
    type: any
    mappings: [{type: from_entity, entity: people, not_intent: nlu_fallback}]
  time:
    type: any
    mappings: [{type: from_entity, entity: time}]
  wish:
    type: any
    mappings:
      - type: from_text
        intent: inform
        conditions: [{active_loop: flight_form, requested_slot: wish}]

forms:
  flight_form:
    required_slots: [origin, destination, name, people, time, wish]

responses:
  utter_ask_origin: [text: "From where?"]
  utter_ask_destination: [text: "Where to?"]
  utter_ask_name: [text: "Your name?"]
  utter_ask_people: [text: "How many?"]
  utter_ask_time: [text: "When?"]
  utter_ask_wish: [text: "Any wish?"]
