recipe: default.v1
language: en
pipeline:
  - name: WhitespaceTokenizer
  - name: rasa_starspace.SentenceEncoderFeaturizer
    model: sentence-transformers/all-mpnet-base-v2
    fine_tune: true
  - name: rasa_starspace.StarSpaceClassifier
  - name: rasa_starspace.BiEncoderResponseSelector
