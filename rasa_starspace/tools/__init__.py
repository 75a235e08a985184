"""What the `rasa-starspace` command does with a trained bot. docs/report.md describes it."""
