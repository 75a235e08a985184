recipe: default.v1
language: en
pipeline:
  - name: WhitespaceTokenizer
  - name: rasa_starspace.StarSpaceClassifier
  - name: rasa_starspace.BiEncoderResponseSelector
    encoder: sentence-transformers/all-MiniLM-L6-v2
    cross_encoder: cross-encoder/ms-marco-MiniLM-L6-v2
    fine_tune_cross_encoder: true
