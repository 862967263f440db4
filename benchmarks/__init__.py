"""Build speed and memory beside two peers. Run with `make benchmark`."""
