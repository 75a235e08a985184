"""Options, validated on construction. docs/options.md describes each."""
