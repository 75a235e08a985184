recipe: default.v1
language: en
pipeline:
  - name: WhitespaceTokenizer
  - name: rasa_starspace.SentenceEncoderFeaturizer
  - name: rasa_starspace.StarSpaceClassifier
    use_context: true
  - name: rasa_starspace.BiEncoderResponseSelector
    use_context: true
