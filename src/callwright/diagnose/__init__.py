"""Gets ready to measure: checks a model and its tools, and drafts cases."""
