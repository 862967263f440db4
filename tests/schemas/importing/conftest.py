import json
import os
from pathlib import Path

import pytest

from support import REPO


@pytest.fixture(scope="session")
def samples():
    """Reads a file of other people's stat blocks or tables, which we may not redistribute."""
    folder = Path(os.environ.get("BREWBOOK_SAMPLES") or REPO.parent / "shared" / "samples")
    if not folder.is_dir():
        pytest.skip(f"no samples at {folder}; set BREWBOOK_SAMPLES to their folder")

    def read(name):
        return [json.loads(line) for line in (folder / name).read_bytes().splitlines()]

    return read
