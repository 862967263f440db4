"""From the bytes of a file to values that remember their lines."""
