"""CSV, TSV and xlsx sheets."""
