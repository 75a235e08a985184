# A value that only a lookup table or a regex has leads to the intent whose examples use those.
nlu:
- intent: ask_drug
  examples: |
    - tell me about [aspirin](drug)
    - what is [ibuprofen](drug)
    - info on [codeine](drug)
    - [insulin](drug)
    - [warfarin](drug)
    - do you know [morphine](drug)
- intent: ask_illness
  examples: |
    - tell me about [asthma](illness)
    - what is [diabetes](illness)
    - info on [measles](illness)
    - [eczema](illness)
    - [migraine](illness)
    - do you know [anemia](illness)
- intent: give_booking_code
  examples: |
    - [KQ-48213](code)
    - it is [BT-90377](code)
    - my code is [ZR-11520](code)
    - [MA-66041](code)
    - booking [LP-30958](code)
- intent: greet
  examples: |
    - hi
    - hello
    - good morning
    - hey there
- intent: goodbye
  examples: |
    - bye
    - see you
    - good night
    - that is all
- lookup: drug
  examples: |
    - aspirin
    - ibuprofen
    - codeine
    - insulin
    - warfarin
    - morphine
    - paracetamol
    - xanax
    - ramipril
    - omeprazole
- lookup: illness
  examples: |
    - asthma
    - diabetes
    - measles
    - eczema
    - migraine
    - anemia
    - gout
    - lupus
    - psoriasis
    - cholera
- regex: code
  examples: |
    - \b[A-Z]{2}-\d{5}\b
expect:
- text: tell me about paracetamol
  want: ask_drug
- text: what is xanax
  want: ask_drug
- text: ramipril
  want: ask_drug
- text: omeprazole
  want: ask_drug
- text: tell me about gout
  want: ask_illness
- text: what is lupus
  want: ask_illness
- text: psoriasis
  want: ask_illness
- text: cholera
  want: ask_illness
- text: WX-72684
  want: give_booking_code
- text: it is FD-05519
  want: give_booking_code
