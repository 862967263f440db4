"""A run of stats, read from its first label to wherever prose or the next monster takes over."""

import re
from dataclasses import dataclass
from itertools import islice

from .labels import Gap, Label
from .pasted import Pasted

# These hold a figure and little else, so stray words after them are not part of them.
_FIGURES = ("armor_class", "hit_dice", "hit_points", "thac0", "morale", "xp")
_LISTS = ("attacks", "damage", "saves", "treasure", "no_appearing", "description")
_EVENT = re.compile(r"[(\[)\];\n]|\.(?= +[^a-z0-9(\[ ])")
_SHORT_FORM = re.compile(r"\b(?:vs|ft|no|in|yds?|approx|incl|pg?|lvl?|max|min|[a-z]\.[a-z])$", re.I)
_CARRIES_ON = re.compile(
    r"(?:[,+×/&–-]|\b(?:or|and|[bB]y|per|plus|with|to|of|as|if|the|a|see|vs\.?))$"
)
_GRAMMAR = re.compile(
    r"(?:is|are|was|and|or|of|to|in|on|at|for|from|with|the|if|when|vs|versus|against|but|that"
    r"|can|may|will|has|have|it|its|only|checks?|rolls?)\b"
)
_WORDY_VALUE = re.compile(
    r"(?:none|nil|special|by|as|see|varies|variable|any|n/a)\b|.*?[0-9]d[0-9]"
)
_PART_OF_A_VALUE = re.compile(
    r"(?i)(?:fl(?:y|ying|ight)?|sw(?:im|imming)?|burrow(?:ing)?|climb(?:ing)?|glide|jump|web|walk"
    r"|run|wild(?:erness)?|lair|dungeon|fort|ref|will|dc|or|and|to|level|type|see|page)\b"
)
_SEGMENT = re.compile(r"[^,;\t|]{0,200}")


@dataclass(frozen=True)
class Stat:
    label: Label
    value: str
    line: int


@dataclass(frozen=True)
class Run:
    stats: list[Stat]
    start: int
    end: int


def has_value(pasted: Pasted, label: Label) -> bool:
    """Whether what follows reads as this stat's value, and not as the rest of a sentence."""
    if label.firm:
        return True
    rest = pasted.rest_of_line(label.end).strip()
    if not rest and label.field:  # The line was wrapped just after the label.
        rest = pasted.rest_of_line(pasted.line_end(label.end) + 1).strip()
        code = re.match(r"[A-Z]{1,2}[0-9]", rest)
        if not (label.gap or label.numeric or code or (label.abbreviated and label.text.isupper())):
            return False
    value = _segment(rest)
    if not value or _GRAMMAR.match(value) or value[0] in ").]":
        return False
    words = _count_words(value)
    if label.abbreviated and not label.text.islower():
        wordy = label.field in _FIGURES and value[0].islower() and words > 1
        return not wordy or bool(_WORDY_VALUE.match(value))
    if label.gap == Gap.LINE and _is_a_sentence(pasted, label, rest):
        return False
    if label.text.islower():
        return (label.numeric or label.abbreviated or label.gap == Gap.LINE) and (
            words <= (3 if label.abbreviated else 1) or bool(_WORDY_VALUE.match(value))
        )
    if words >= 3 and value.endswith("."):
        return False
    return not value[0].islower() or words <= 2 or bool(_WORDY_VALUE.match(value))


def _count_words(text: str) -> int:
    return len(re.findall(r"\b[a-z]{2,}\b", re.sub(r"\([^()]*\)", "", text[:400])))


def _is_a_sentence(pasted: Pasted, label: Label, rest: str) -> bool:
    """As "Morale 12 while the pups live, and it never flees." is."""
    others = islice(pasted.labels_between(label.end, pasted.line_end(label.end)), 40)
    if any(other.field and other.numeric and not other.text.islower() for other in others):
        return False
    if label.text.islower() and not label.abbreviated:
        mid_sentence = pasted.line_before(label.start)[-1:].islower()
        return mid_sentence and _count_words(rest) > 3
    return rest.endswith(".") and _count_words(rest) > 3 and not label.abbreviated


def _segment(text: str) -> str:
    match = _SEGMENT.match(text)
    return match[0].strip() if match else ""


def read_run(pasted: Pasted, first: Label) -> Run:
    return _Reader(pasted, first).read()


class _Reader:
    def __init__(self, pasted: Pasted, first: Label) -> None:
        self.pasted, self.text, self.first = pasted, pasted.text, first
        self.label = first
        self.seen: set[tuple[str, str]] = set()
        self.fields: set[str] = set()
        self.inline = first.gap != Gap.LINE
        """Whether the current stat shares its line, so that punctuation can end it."""

    def read(self) -> Run:
        stats = []
        while True:
            self.seen.add((self.label.key, self.label.text.lower()))
            self.fields.add(self.label.key)
            end, following = self.value_end()
            shared = self.inline or bool(following and following.gap != Gap.LINE)
            value = self.tidied(self.text[self.label.end : end], shared, last=not following)
            stats.append(Stat(self.label, value, self.pasted.line_number(self.label.start)))
            if not following:
                return Run(stats, self.first.start, end)
            # A line that ends in a comma or semicolon has been wrapped, not finished.
            wrapped = self.inline and self.pasted.line_before(following.start).endswith((",", ";"))
            self.inline = following.gap != Gap.LINE or wrapped or (shared and not following.firm)
            self.label = following

    def tidied(self, typed: str, shared: bool, *, last: bool) -> str:
        typed = re.sub(r"\n {0,40}[-+*•▶] {1,40}\Z", "", typed)
        value = " ".join(re.sub(r"(?<=\w[-–/])\n *", "", typed).split())
        value = re.sub(r"\\(?=[*\[\]])", "", value).strip("| ")
        if shared and not last:
            value = re.sub(r" [-•·—]$", "", value)
        value = value.rstrip(",;| ")
        if value.endswith(".") and not _SHORT_FORM.search(value[-12:-1]):
            figure = self.label.field in _FIGURES
            value = (
                value[:-1] if figure or (shared and self.label.field != "description") else value
            )
        return value.removesuffix(self.label.open_mark or (self.first.open_mark if last else ""))

    def value_end(self) -> tuple[int, Label | None]:
        """Where the current value ends, and the label after it if the run goes on."""
        at = self.label.end
        while True:
            event = _EVENT.search(self.text, at)
            stop = event.start() if event else len(self.text)
            if label := self.next_label(at, stop):
                return label.start, label
            if event is None:
                return stop, None
            at = stop + 1
            if event[0] in "([":
                at = self.past_brackets(stop)
            elif event[0] in ")]":
                opener = self.text.rfind("(", max(0, self.first.start - 12), self.first.start)
                if opener >= 0 and self.pasted.brackets.get(opener, stop) == stop:
                    return stop, None
            elif event[0] == "\n" or self.punctuation_ends_it(stop):
                start = _skip_layout(self.text, at)
                label = self.next_label(at, start + 1)
                if label and self.may_follow_a_break(label, stop):
                    return stop, label
                if event[0] != "\n" or label or not self.line_carries_on(stop):
                    return stop, None

    def past_brackets(self, start: int) -> int:
        end = self.pasted.brackets.get(start, start)
        labels = self.pasted.labels_between(start, end)
        # A bracket left open must not swallow the lines below it.
        if any(label.field and label.firm and label.gap == Gap.LINE for label in labels):
            return start + 1
        return end + 1

    def punctuation_ends_it(self, at: int) -> bool:
        field = self.label.field
        if not self.inline or field == "description":
            return False
        if self.text[at] == ";":
            lair_treasure = field == "treasure" and re.match(
                r" ?[A-Z]\b", self.text[at + 1 : at + 4]
            )
            return bool(field) and field not in ("attacks", "damage") and not lair_treasure
        return not _SHORT_FORM.search(self.text[max(0, at - 12) : at])

    def value_before(self, position: int) -> str:
        return self.text[max(self.label.end, position - 200) : position].strip(" \t\n|")

    def next_label(self, start: int, end: int) -> Label | None:
        labels = self.pasted.labels_between(start, end)
        return next((label for label in labels if self.is_next(label)), None)

    def is_next(self, label: Label) -> bool:
        if (label.key, label.text.lower()) in self.seen or not has_value(self.pasted, label):
            return False
        so_far = self.value_before(label.start)
        if label.field is None:
            return self.is_unknown_stat(label, so_far)
        if label.gap == Gap.LINE:
            mid_sentence = not label.firm and label.text.islower() and not self.first.text.islower()
            return not mid_sentence or (label.numeric and label.abbreviated)
        if label.key in self.fields or self.label.field == "description":
            return False
        if not so_far:
            return label.firm and bool(label.field)
        if label.firm:
            return bool(label.gap) or not label.text.islower() or self.first.text.islower()
        if self.label.firm and not self.first.abbreviated:
            return bool(label.gap) and label.abbreviated and (self.inline or label.numeric)
        if label.gap:
            return not self.label.firm or label.abbreviated or label.numeric
        if _CARRIES_ON.search(so_far[-12:]) and len(so_far) > 1:
            return False
        if label.text.islower():
            return self.first.text.islower() or (label.key == "hit_points" and label.numeric)
        return bool(label.field) or label.abbreviated

    def is_unknown_stat(self, label: Label, so_far: str) -> bool:
        rest = self.pasted.rest_of_line(label.end)
        inner = self.pasted.labels_between(
            label.end, label.end + len(rest) - len(rest.lstrip()) + 1
        )
        if any(known.field and has_value(self.pasted, known) for known in inner):
            return False  # "Mire Hound: AC 7" is the next monster.
        if not so_far and (label.gap != Gap.LINE or self.label.field == "saves"):
            return False
        if not label.firm and (_PART_OF_A_VALUE.match(label.text) or not label.text[0].isupper()):
            return False
        if label.gap == Gap.LINE:
            if _CARRIES_ON.search(so_far[-12:]) and not (label.firm and label.text[0].isupper()):
                return False
            if label.firm:
                return bool(rest.strip(" \t|")) and not (self.inline and label.text.islower())
            short = len(rest.split()) <= 3 and not rest.endswith(".")
            ends_here = self.inline or not self.label.field or self.starts_a_monster(label.start)
            return short and not ends_here
        if not label.text[0].isupper() or self.label.field == "description":
            return False
        if label.firm and self.text[label.start - 2 : label.start].endswith(("\t", "  ")):
            return True
        if not self.inline and (self.label.firm or not self.label.abbreviated):
            return False
        if so_far.endswith(";"):
            return label.firm or self.label.field not in ("attacks", "damage")
        open_ended = self.label.field in _LISTS or (not self.label.field and not self.label.numeric)
        if so_far.endswith("."):
            return False
        return not open_ended or (label.firm and bool(label.gap) and self.label.field == "treasure")

    def may_follow_a_break(self, label: Label, stop: int) -> bool:
        if self.text.count("\n", stop, label.start) < 2:
            return True
        if label.field == "name" or label.key in self.fields:
            return False
        if label.field:
            return (label.firm or label.numeric or label.abbreviated) or self.stats_follow(
                label.end
            )
        rest = self.pasted.rest_of_line(label.end).strip()
        short = len(rest) <= 60 and not rest.endswith(".")
        return (
            short
            and (label.firm or self.stats_follow(label.end))
            and not self.starts_a_monster(label.end)
        )

    def label_below(self, position: int, lines: int) -> Label | None:
        """The known label that starts one of the next few lines, unless a blank comes first."""
        for _ in range(lines):
            position = self.pasted.line_end(position) + 1
            if not self.pasted.rest_of_line(position).strip():
                return None
            start = _skip_layout(self.text, position)
            for label in self.pasted.labels_between(position, start + 1):
                if label.field is not None and has_value(self.pasted, label):
                    return label
        return None

    def stats_follow(self, position: int) -> bool:
        label = self.label_below(position, 4)
        return label is not None and label.key not in self.fields

    def starts_a_monster(self, position: int) -> bool:
        label = self.label_below(position, 1)
        return label is not None and label.key in self.fields

    def is_abbreviated_stat(self, label: Label) -> bool:
        plain = label.field and label.abbreviated and not self.pasted.in_brackets(label.start)
        return bool(plain) and has_value(self.pasted, label)

    def line_carries_on(self, stop: int) -> bool:
        """Whether the line after `stop` is the rest of a wrapped value."""
        line = self.pasted.rest_of_line(stop + 1).strip()
        so_far, figure = self.value_before(stop), self.label.field in _FIGURES
        if not line or line[0] in "#|" or line[:2] in ("- ", "* ", "• ", "▶ "):
            return False
        if self.label.field == "name" and so_far:
            return False
        labels = islice(self.pasted.labels_between(stop + 1, self.pasted.line_end(stop + 1)), 40)
        ahead = next(filter(self.is_abbreviated_stat, labels), None)
        if ahead and ahead.key in self.fields and (ahead.gap == Gap.LINE or ahead.numeric):
            return False
        if not so_far and not self.label.firm:
            return True
        if self.starts_a_monster(stop + 1):
            return not so_far and self.label.numeric
        if not so_far:
            return not figure or self.label.numeric or len(line.split()) <= 4
        if _CARRIES_ON.search(so_far[-12:]) and len(so_far) > 1:
            return True
        if self.label.field == "description":
            return True
        sentence = line.endswith((".", "!")) and len(line.split()) > 3
        if ahead and (self.inline or not self.label.firm) and not so_far.endswith("."):
            return True
        if self.stats_follow(stop + 1) and not (sentence and line[0].isupper()):
            return not (figure and line[0].isupper())
        if line[0] in "([+×/":
            return not sentence
        if line[0].islower():
            return not figure and self.label.field != "alignment" and not so_far.endswith(".")
        saves = self.label.field == "saves" and re.match(r"[A-Z][0-9]", line)
        return bool(saves) or (line[0].isdigit() and len(line.split()) <= 2 and not figure)


_LAYOUT = re.compile(r"[ \t\n]{0,200}+(?:[-*+•▶|][ \t]{1,40}+|\|)?")


def _skip_layout(text: str, position: int) -> int:
    match = _LAYOUT.match(text, position)
    return match.end() if match else position
