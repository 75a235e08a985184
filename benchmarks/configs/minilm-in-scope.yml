recipe: default.v1
language: en
pipeline:
  - name: WhitespaceTokenizer
  - name: rasa_starspace.SentenceEncoderFeaturizer
  - name: rasa_starspace.StarSpaceClassifier
    out_of_scope_share: 0
  - name: rasa_starspace.BiEncoderResponseSelector
    out_of_scope_share: 0
