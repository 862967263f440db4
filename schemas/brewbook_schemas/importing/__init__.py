"""Pasted stat blocks and tables, turned into record files."""
