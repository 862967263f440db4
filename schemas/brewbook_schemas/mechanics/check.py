from .base import Mechanic


class Check(Mechanic):
    pass
