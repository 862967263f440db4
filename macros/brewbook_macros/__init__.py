"""The MkDocs plugin, its macros, templates and browser assets."""
