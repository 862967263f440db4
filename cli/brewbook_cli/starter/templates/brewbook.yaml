# The version of the data format that these records are written in.
format: @FORMAT@
# The edition that is built and published: gm, or players to leave out every secret.
edition: gm
