recipe: default.v1
language: en
pipeline:
  - name: rasa_starspace.SentenceEncoderFeaturizer
    model: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
  - name: rasa_starspace.StarSpaceEntityExtractor
  - name: rasa_starspace.StarSpaceClassifier
