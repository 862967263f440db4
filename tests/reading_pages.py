"""Built pages, read without a browser."""

from html.parser import HTMLParser


class Page(HTMLParser):
    """A page's text, its elements as (tag, attributes), and the cells of its table rows."""

    def __init__(self, source):
        super().__init__()
        self.elements, self.rows, self._words, self._in_cell = [], [], [], False
        self.feed(source if isinstance(source, str) else source.read_text("utf-8"))

    @property
    def text(self):
        return " ".join("".join(self._words).split())

    def values(self, attribute):
        return [attributes[attribute] for _, attributes in self.elements if attribute in attributes]

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))
        if tag == "tr":
            self.rows.append([])
        elif tag in ("td", "th"):
            self.rows[-1].append("")
            self._in_cell = True

    def handle_endtag(self, tag):
        self._in_cell = self._in_cell and tag not in ("td", "th")

    def handle_data(self, data):
        self._words.append(data)
        if self._in_cell:
            self.rows[-1][-1] += data


def page_at(site, path):
    return Page(site / path / "index.html")


def files_of(site):
    return {p.relative_to(site).as_posix(): p.read_bytes() for p in site.rglob("*") if p.is_file()}
