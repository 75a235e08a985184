# A letter held down changes nothing.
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
- intent: ask_price
  examples: |
    - how much is a visit
    - what does a checkup cost
    - prices
    - what are your fees
    - how much do you charge
expect:
- text: hellooooooo
  want: greet
- text: hiiiiii
  want: greet
- text: heyyyyy
  want: greet
- text: yessssss
  want: affirm
- text: noooooo
  want: deny
- text: byeeeee
  want: goodbye
- text: thanksssss
  want: thanks
