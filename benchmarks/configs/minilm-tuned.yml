recipe: default.v1
language: en
pipeline:
  - name: WhitespaceTokenizer
  - name: rasa_starspace.SentenceEncoderFeaturizer
    fine_tune: true
  - name: rasa_starspace.StarSpaceClassifier
  - name: rasa_starspace.BiEncoderResponseSelector
