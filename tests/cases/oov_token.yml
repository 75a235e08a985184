# Unknown words are expected where the examples have Rasa's OOV_token.
pipeline:
- name: WhitespaceTokenizer
- name: CountVectorsFeaturizer
  OOV_token: oov
- name: rasa_starspace.StarSpaceClassifier
- name: FallbackClassifier
nlu:
- intent: give_name
  examples: |
    - oov
    - oov oov
    - my name is oov
    - I am oov oov
    - call me oov
    - it is oov
- intent: greet
  examples: |
    - hi
    - hello
    - good morning
    - hey there
- intent: ask_hours
  examples: |
    - when are you open
    - what time do you close
    - is it open on Sunday
    - opening hours
- intent: complain
  examples: |
    - I am unhappy
    - my order is late
    - it is broken
    - call me a manager
expect:
- text: Zbigniew
  want: give_name
- text: Fatima Qureshi
  want: give_name
- text: Henrietta
  want: give_name
- text: my name is Bartholomew
  want: give_name
- text: I am Kwame Adjei
  want: give_name
- text: call me Xiomara
  want: give_name
- text: it is Ludwig
  want: give_name
