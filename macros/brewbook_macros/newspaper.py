from markupsafe import Markup

from .rendering import View


def newspaper(view: View, title: str) -> Markup:
    raise NotImplementedError
