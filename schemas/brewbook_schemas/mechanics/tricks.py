from .base import Mechanic


class Tricks(Mechanic):
    pass
