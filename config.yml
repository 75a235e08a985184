# The example bot's configuration (example_bot/config.yml links here), and a starting point for yours.
recipe: default.v1
assistant_id: persimmon-tea
language: en

pipeline:
  - name: WhitespaceTokenizer
  # Uncomment the next line to add a pretrained encoder (a 90 MB download, once).
  # - name: rasa_starspace.SentenceEncoderFeaturizer
  - name: rasa_starspace.StarSpaceEntityExtractor
  - name: EntitySynonymMapper
  - name: rasa_starspace.StarSpaceClassifier
  - name: rasa_starspace.BiEncoderResponseSelector
    # A question that no answer fits this well becomes nlu_fallback.
    fallback_threshold: 0.3
  - name: FallbackClassifier

policies:
  - name: RulePolicy
