recipe: default.v1
language: en
pipeline:
  - name: WhitespaceTokenizer
  - name: CRFEntityExtractor
