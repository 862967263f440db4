from .base import Mechanic


class Contest(Mechanic):
    pass
