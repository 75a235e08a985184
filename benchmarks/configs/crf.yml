recipe: default.v1
language: en
pipeline:
  - name: WhitespaceTokenizer
  - name: LexicalSyntacticFeaturizer    # Without any featurizer, the CRF skips every message.
  - name: CRFEntityExtractor
