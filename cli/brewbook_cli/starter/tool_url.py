"""The address that a new compendium's workflows install brewbook from."""

import json
import re
from importlib import metadata
from typing import Any
from urllib.parse import urlsplit, urlunsplit

_SCP_STYLE = re.compile(r"(\w+@[\w.-]+):(?!/)(.+)")
# No space, quote or brace, any of which the workflow would read as more than an address.
_SAFE = re.compile(r"[\w.~:/@%+=#&!,;?\[\]-]+")
_ARCHIVES = (".whl", ".zip", ".tar.gz")


def for_pip(typed: str) -> str | None:
    """An address as pip takes it, without any password or token. None if it isn't one."""
    url = typed.strip()
    if scp := _SCP_STYLE.fullmatch(url):
        url = f"ssh://{scp[1]}/{scp[2]}"
    try:
        parts = urlsplit(url)
    except ValueError:
        return None
    scheme = parts.scheme.removeprefix("git+")
    # Over SSH the user is part of the address. Over HTTPS it is often a token.
    user = f"{parts.username}@" if scheme == "ssh" and parts.username else ""
    host = parts.netloc.rpartition("@")[2]
    if scheme not in ("https", "http", "ssh", "git", "file") or not (host or scheme == "file"):
        return None
    url = f"{scheme}://{user}{host}" + urlunsplit(("", "", parts.path, "", parts.fragment))
    if not _SAFE.fullmatch(url):
        return None
    return url if parts.path.endswith(_ARCHIVES) else f"git+{url}"


def installed_from() -> str | None:
    """The git address and commit of this installation, if it came from git."""
    try:
        origin = json.loads(metadata.distribution("brewbook").read_text("direct_url.json") or "{}")
    except (metadata.PackageNotFoundError, ValueError):
        return None
    return from_origin(origin)


def from_origin(origin: dict[str, Any]) -> str | None:
    """The same, from the contents of a `direct_url.json`."""
    source = origin.get("vcs_info", {})
    if source.get("vcs") != "git":
        return None
    folder = f"#subdirectory={origin['subdirectory']}" if "subdirectory" in origin else ""
    return for_pip(f"{origin['url'].partition('?')[0]}@{source['commit_id']}{folder}")


def is_public(url: str) -> bool:
    """Whether GitHub's machines, which have neither your disk nor your keys, could fetch it."""
    return urlsplit(url).scheme.removeprefix("git+") not in ("file", "ssh")
