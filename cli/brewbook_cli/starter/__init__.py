"""What `brewbook init` and `brewbook new` write."""
