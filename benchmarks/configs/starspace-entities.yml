recipe: default.v1
language: en
pipeline:
  - name: rasa_starspace.StarSpaceEntityExtractor
  - name: rasa_starspace.StarSpaceClassifier
