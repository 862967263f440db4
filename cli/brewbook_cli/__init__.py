"""The `brewbook` command."""
