from ..record import Record


class Generator(Record):
    """Word lists, and the patterns that join them."""
