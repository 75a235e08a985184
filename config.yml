# The example bot's configuration (example_bot/config.yml links here), and a starting point for yours.
recipe: default.v1
assistant_id: persimmon-tea
language: en

pipeline:
  # Uncomment the next line to add a pretrained encoder (a 90 MB download, once).
  # - name: rasa_starspace.SentenceEncoderFeaturizer
  - name: rasa_starspace.StarSpaceEntityExtractor
  - name: EntitySynonymMapper
  - name: rasa_starspace.StarSpaceClassifier
    use_context: true
  - name: rasa_starspace.BiEncoderResponseSelector
    use_context: true
  - name: FallbackClassifier
  # Buttons where the best few are close. They need the importer below, and a rule in data/rules.yml.
  - name: rasa_starspace.DidYouMean
    exclude: [affirm, deny, inform, chitchat]

importers:
  - name: rasa_starspace.DidYouMeanImporter

policies:
  - name: RulePolicy
