"""The files that are made from the models: JSON Schemas, editor settings, the field reference."""
