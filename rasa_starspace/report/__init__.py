"""The HTML report and the explanation of one message. docs/report.md describes both."""
