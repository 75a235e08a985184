"""Between Rasa's data, messages, tracker and graph, and the plugin's own types."""
