# A negated message never gets the opposite intent. Where `want` is a list, each entry is right.
nlu:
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
- intent: feeling_good
  examples: |
    - I am fine
    - I feel great
    - I am very well
    - I am happy today
    - doing good
    - I slept well
    - not bad
- intent: feeling_bad
  examples: |
    - I am sad
    - I feel awful
    - I am tired and ill
    - I am not fine
    - I don't feel great
    - not good
    - I slept badly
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
expect:
- text: I am not well today
  want: feeling_bad
- text: I am not happy today
  want: feeling_bad
- text: I didn't sleep well
  want: feeling_bad
- text: not doing good
  want: feeling_bad
- text: I am not sad
  want:
  - feeling_good
  - nlu_fallback
- text: no thanks
  want: deny
- text: no thank you
  want: deny
- text: that is not right
  want: deny
- text: not correct
  want: deny
- text: do not cancel my appointment
  want:
  - deny
  - nlu_fallback
- text: I don't want to book an appointment
  want:
  - deny
  - nlu_fallback
  - cancel_visit
