import contextlib
import socket
import subprocess
import time
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from support import BIN, MKDOCS_YML, book, write

HOUND = "data/monsters/hound.yaml"
SLOW = 30_000


@pytest.fixture(params=["brewbook", "mkdocs"])
def served(request, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    settings = f"{MKDOCS_YML}dev_addr: 127.0.0.1:{port}\nsite_url: https://example.com/sub/\n"
    root = book(
        tmp_path / "book",
        {HOUND: "name: Hound\ndescription: Hunts at dusk.", "mkdocs.yml": settings},
    )
    url = f"http://127.0.0.1:{port}/sub/"
    with (tmp_path / "log").open("w") as log:
        server = subprocess.Popen([BIN / request.param, "serve"], cwd=root, stdout=log, stderr=log)
    try:
        while server.poll() is None:
            with contextlib.suppress(OSError), urlopen(url):
                break
            time.sleep(0.1)
        yield root, url
    finally:
        server.terminate()
        server.wait()
    said = (tmp_path / "log").read_text()
    assert f"Serving on {url}" in said
    assert f"{HOUND}:2" in said
    assert "Traceback" not in said


def test_serve_reloads_survives_a_bad_record_and_searches_the_new_text(open_page, served):
    root, url = served
    page = open_page(service_workers="allow")
    page.goto(f"{url}monsters/hound/")
    main = page.locator("main")
    expect(main).to_contain_text("Hunts at dusk.")

    write(root, {HOUND: "name: Hound\ndamage: 2d"})
    expect(page.get_by_role("alert")).to_contain_text(f"{HOUND}:2", timeout=SLOW)
    expect(main).to_contain_text("Hunts at dusk.")

    write(root, {HOUND: "name: Hound\ndescription: Hunts by moonlight."})
    expect(main).to_contain_text("Hunts by moonlight.", timeout=SLOW)
    expect(page.get_by_role("alert")).to_have_count(0)

    page.get_by_role("searchbox").fill("moonlight")
    expect(page.locator("[data-search-results] a")).to_have_attribute(
        "href", f"{url}monsters/hound/", timeout=SLOW
    )
    assert (
        page.evaluate("navigator.serviceWorker.getRegistrations().then((all) => all.length)") == 0
    )
