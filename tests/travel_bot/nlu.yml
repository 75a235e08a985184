# Model-written: a small bot with names, numbers, roles and groups.
version: "3.1"

nlu:
  - intent: greet
    examples: |
      - hello
      - hi
      - hey there
      - good morning
      - good evening
  - intent: thanks
    examples: |
      - thanks
      - thank you
      - great, thanks a lot
      - cheers
  - intent: stop
    examples: |
      - stop
      - cancel that
      - never mind
      - I changed my mind
      - I don't want to go on
  - intent: ask_why
    examples: |
      - why do you need that?
      - why do you ask?
      - what is that for?
      - do I have to tell you?
  - intent: ask_luggage
    examples: |
      - how much luggage can I take?
      - is a suitcase included?
      - can I bring a bag on board?
      - what does extra baggage cost?
      - I want to take my skis
  - intent: book_flight
    examples: |
      - I want to book a flight
      - I need a plane ticket
      - book a flight from [Berlin]{"entity": "city", "role": "from"} to [Paris]{"entity": "city", "role": "to"}
      - I want to fly to [London]{"entity": "city", "role": "to"}
      - I need a ticket to [Rome]{"entity": "city", "role": "to"} from [Madrid]{"entity": "city", "role": "from"}
      - any flights from [London]{"entity": "city", "role": "from"} [tomorrow](day)?
      - fly me to [Berlin]{"entity": "city", "role": "to"} on [Friday](day)
      - I'm leaving [Paris]{"entity": "city", "role": "from"} at [9](time)
      - get me a flight to [Madrid]{"entity": "city", "role": "to"} for [2](people) people
      - [three](people) tickets from [Rome]{"entity": "city", "role": "from"} to [London]{"entity": "city", "role": "to"} please
      - book seats for [5](people) [today](day) at [7:30](time)
      - a flight on [Monday](day) at [6pm](time) for [Anna](name)
  - intent: inform
    examples: |
      - my name is [Anna](name)
      - I'm [Tom](name)
      - it's for [Peter Smith](name)
      - put it under [Laura](name)
      - [John](name)
      - [Paris](city)
      - [2](people)
      - we are [3](people)
      - [six](people) people
      - [tomorrow](day)
      - on [Sunday](day)
      - at [10](time)
      - [8pm](time)
      - [today](day) at [11](time)
  - intent: order_food
    examples: |
      - a [small]{"entity": "size", "group": "1"} [coffee]{"entity": "item", "group": "1"} and a [large]{"entity": "size", "group": "2"} [tea]{"entity": "item", "group": "2"}
      - I'd like a [large]{"entity": "size", "group": "1"} [juice]{"entity": "item", "group": "1"} and a [small]{"entity": "size", "group": "2"} [salad]{"entity": "item", "group": "2"} on board
      - add a [medium]{"entity": "size", "group": "1"} [tea]{"entity": "item", "group": "1"} to my booking
      - can I get a [small]{"entity": "size", "group": "1"} [sandwich]{"entity": "item", "group": "1"} and a [medium]{"entity": "size", "group": "2"} [coffee]{"entity": "item", "group": "2"}
      - order a [large]{"entity": "size", "group": "1"} [salad]{"entity": "item", "group": "1"} for the flight
  - intent: ask_status
    examples: |
      - is flight [LH404](flight) on time?
      - what is the status of [BA12](flight)?
      - has [AF1180](flight) landed?
      - is my flight delayed?
  - intent: set_budget
    examples: |
      - my budget is [300€](amount)
      - I can spend up to [$150](amount)
      - no more than [90€](amount) please
  - intent: give_address
    examples: |
      - send the tickets to [12 Mill Lane, Leeds](address)
      - my address is [4 High Street, Oxford](address)
      - I live at [88 Park Road, Bristol](address)

  - regex: flight
    examples: |
      - \b[A-Z]{2}\d{2,4}\b
  - lookup: day
    examples: |
      - Monday
      - Tuesday
      - Wednesday
      - Thursday
      - Friday
      - Saturday
      - Sunday
      - the day after tomorrow
  - synonym: London
    examples: |
      - the big smoke
