recipe: default.v1
language: en
pipeline:
  - name: WhitespaceTokenizer
  - name: rasa_starspace.StarSpaceClassifier
  - name: rasa_starspace.BiEncoderResponseSelector
    encoder: sentence-transformers/all-MiniLM-L6-v2
    poly_codes: 16
