from .base import Mechanic


class Steps(Mechanic):
    pass
