recipe: default.v1
assistant_id: gamnamu-restaurant
language: ko

pipeline:
  - name: rasa_starspace.StarSpaceEntityExtractor
  - name: EntitySynonymMapper
  - name: rasa_starspace.StarSpaceClassifier
    use_context: true
  - name: rasa_starspace.BiEncoderResponseSelector
    use_context: true
  - name: FallbackClassifier

policies:
  - name: RulePolicy
