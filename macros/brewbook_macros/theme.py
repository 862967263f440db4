"""All that we know about Material, with the templates in `theme/`.

Material gives the page its skeleton and styles Markdown. Its header, navigation and script are
replaced: they would call other hosts, and weigh more than all of ours.
"""

import re
from pathlib import Path

from jinja2 import ChoiceLoader, Environment, FileSystemLoader
from markupsafe import escape
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.utils import get_theme_dir

from .markup import ROOT

FRAME = "frame.html"
_ASSETS = Path(__file__).with_name("assets")
_THEME = Path(__file__).with_name("theme")
_MATERIAL = Path(get_theme_dir("material"))
_SLOT = re.compile("\ufde8([a-z]+)\ufde8")


def configure(config: MkDocsConfig) -> None:
    theme = config.theme
    # MkDocs would look through Material's thousands of icons for files to copy. We want one of its
    # files and its templates, and add them ourselves.
    theme.dirs = [folder for folder in (theme.custom_dir, str(_THEME)) if folder]
    # The 404 page and the sitemap are written with the records, which MkDocs never sees.
    theme.static_templates -= {"404.html", "sitemap.xml"}
    theme.static_templates.add(FRAME)
    theme["font"] = False
    theme["palette"] = None
    if theme["favicon"] == "assets/images/favicon.png":
        theme["favicon"] = "assets/brewbook/icon.svg"


def add_templates(env: Environment) -> None:
    assert env.loader
    env.loader = ChoiceLoader([env.loader, FileSystemLoader(_MATERIAL)])
    env.globals["slot"] = _slot


def add_assets(files: Files, config: MkDocsConfig) -> None:
    """Add Material's stylesheet and all of ours. A file of the same name in `content/` wins."""
    paths = {
        f"assets/stylesheets/{p.name}": p for p in _MATERIAL.glob("assets/stylesheets/main*.css")
    }
    for path in sorted(_ASSETS.rglob("*.*")):
        if path.parent.name != "css":
            paths[f"assets/brewbook/{path.relative_to(_ASSETS).as_posix()}"] = path
    texts = {
        "assets/brewbook/css/site.css": "".join(
            p.read_text("utf-8") for p in sorted(_ASSETS.glob("css/*.css"))
        ),
        # A service worker can only look after what lies at or below its own address.
        "service-worker.js": 'import "./assets/brewbook/service-worker.js";\n',
    }
    added = [File.generated(config, name, abs_src_path=str(path)) for name, path in paths.items()]
    added += [File.generated(config, name, content=text) for name, text in texts.items()]
    for file in added:
        if not files.get_file_from_path(file.src_uri):
            files.append(file)


def _slot(name: str) -> str:
    return f"\ufde8{name}\ufde8"


class Frame:
    """The theme around a page, rendered once and then filled in for each of ours."""

    def __init__(self, rendered: str) -> None:
        self._parts = _SLOT.split(re.sub(r"\n\s+", "\n", rendered).replace(f"{ROOT}/", ROOT))

    def fill(self, path: str, title: str, description: str, content: str) -> str:
        """The page at `path`, such as `monsters/knocker/`."""
        values = {"title": escape(title), "description": escape(description), "content": content}
        parts = self._parts.copy()
        parts[1::2] = [values[name] for name in parts[1::2]]
        link = f'<a href="{ROOT}{path.partition("/")[0]}/">'
        page = "".join(parts).replace(link, f'{link[:-1]} aria-current="true">', 1)
        return page.replace(ROOT, "../" * path.count("/"))
