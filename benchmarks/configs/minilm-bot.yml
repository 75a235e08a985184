recipe: default.v1
language: en
pipeline:
  - name: WhitespaceTokenizer
  - name: rasa_starspace.SentenceEncoderFeaturizer
  - name: rasa_starspace.StarSpaceEntityExtractor
  - name: EntitySynonymMapper
  - name: rasa_starspace.StarSpaceClassifier
  - name: rasa_starspace.BiEncoderResponseSelector
  - name: FallbackClassifier
  - name: rasa_starspace.DidYouMean
importers:
  - name: rasa_starspace.DidYouMeanImporter
policies:
  - name: RulePolicy
