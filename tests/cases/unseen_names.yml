# Where the examples vary a name, a new one is expected.
nlu:
- intent: greet
  examples: |
    - hi
    - hello
    - hey
    - good morning
    - hello there
    - greetings
- intent: ask_price
  examples: |
    - how much is a visit
    - what does a checkup cost
    - prices
    - what are your fees
    - how much do you charge
- intent: ask_identity
  examples: |
    - who am I talking to
    - what kind of thing are you
    - are you a robot
    - what is your name
- intent: ask_doctor
  examples: |
    - who is [Maria Lindqvist](person)
    - who is [Tom Okafor](person)
    - who is [Priya Nair](person)
    - who is [Jonas Weber](person)
    - who is [Ann Brooks](person)
- intent: ask_owner
  examples: |
    - who owns this place
    - who is your manager
    - who is the boss here
    - who runs the clinic
expect:
- text: who is Gustavo Pacheco
  want: ask_doctor
- text: who is Yuki Yamamoto
  want: ask_doctor
- text: who is Krzysztof Wojciechowski
  want: ask_doctor
- text: who is Helen Young
  want: ask_doctor
- text: who is your supervisor
  want: ask_owner
