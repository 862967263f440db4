from markupsafe import Markup

from .rendering import View


def crew_web(view: View) -> Markup:
    raise NotImplementedError
