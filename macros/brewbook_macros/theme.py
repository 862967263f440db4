"""All that we know about Material, with the templates in `theme/`.

Material gives the page its skeleton and styles Markdown. Its header, navigation and script are
replaced: they would call other hosts, and weigh more than all of ours.
"""

import re
from pathlib import Path

from markupsafe import escape
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

from .markup import ROOT

FRAME = "frame.html"
ASSETS = Path(__file__).with_name("assets")
_THEME = Path(__file__).with_name("theme")
_UNUSED = re.compile(r"assets/(?:javascripts/|images/favicon|stylesheets/(?:palette|.*\.map$))")
_SLOT = re.compile("\ufde8([a-z]+)\ufde8")


def configure(config: MkDocsConfig) -> None:
    theme = config.theme
    theme.dirs.insert(1 if theme.custom_dir else 0, str(_THEME))
    # The 404 page and the sitemap are written with the records, which MkDocs never sees.
    theme.static_templates -= {"404.html", "sitemap.xml"}
    theme.static_templates.add(FRAME)
    theme["font"] = False
    theme["palette"] = None
    if theme["favicon"] == "assets/images/favicon.png":
        theme["favicon"] = "assets/brewbook/icon.svg"


def swap_assets(files: Files, config: MkDocsConfig, *, wanted: bool) -> None:
    """Take out the theme's files that no page uses, and add ours unless they aren't `wanted`."""
    for file in list(files):
        if file.src_dir != config.docs_dir and (_UNUSED.match(file.src_uri) or not wanted):
            files.remove(file)
    if not wanted:
        return
    styles = "".join(path.read_text("utf-8") for path in sorted(ASSETS.glob("css/*.css")))
    files.append(File.generated(config, "assets/brewbook/css/site.css", content=styles))
    for path in sorted(ASSETS.rglob("*.*")):
        name = path.relative_to(ASSETS).as_posix()
        if not name.startswith("css/"):
            files.append(File.generated(config, f"assets/brewbook/{name}", abs_src_path=str(path)))
    # A service worker can only look after what lies at or below its own address.
    worker = 'import "./assets/brewbook/service-worker.js";\n'
    files.append(File.generated(config, "service-worker.js", content=worker))


def slot(name: str) -> str:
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
