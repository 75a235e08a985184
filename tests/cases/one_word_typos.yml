# A word that is one slip from an example gets its intent.
nlu:
- intent: greet
  examples: |
    - hi
    - hello
    - hey
    - good morning
    - hello there
    - greetings
- intent: goodbye
  examples: |
    - bye
    - goodbye
    - see you later
    - good night
    - talk soon
- intent: thanks
  examples: |
    - thanks
    - thank you
    - thanks a lot
    - many thanks
    - cheers
- intent: affirm
  examples: |
    - yes
    - sure
    - okay
    - that is right
    - yes please
    - correct
- intent: deny
  examples: |
    - no
    - nope
    - no way
    - not at all
    - I don't think so
    - never
- intent: book_visit
  examples: |
    - I want to book an appointment
    - can I see the doctor tomorrow
    - schedule a visit for me
    - I need an appointment
    - book me in for Friday
- intent: cancel_visit
  examples: |
    - cancel my appointment
    - I want to cancel the visit
    - please call off my booking
    - drop my Friday slot
    - I can't come to my appointment
- intent: ask_price
  examples: |
    - how much is a visit
    - what does a checkup cost
    - prices
    - what are your fees
    - how much do you charge
expect:
- text: helo
  want: greet
- text: hellp
  want: greet
- text: greetigns
  want: greet
- text: thnaks
  want: thanks
- text: thanls
  want: thanks
- text: goodby
  want: goodbye
- text: pirces
  want: ask_price
- text: yse
  want: affirm
- text: cancle my apointment
  want: cancel_visit
- text: i need an apointmnet
  want: book_visit
