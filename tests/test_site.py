"""`make docs`: the site of this checkout, as files and in a browser."""

import os
import re
import shutil
from urllib.parse import unquote, urlsplit

import pytest
from selenium import webdriver

from oilspill.core.files import OilspillError, write_text
from oilspill.report.site import build_site

from project import NOTEBOOKS, ROOT, cells


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("checkout")
    for entry in ROOT.iterdir():
        if entry.name != "build":
            (root / entry.name).symlink_to(entry)
    return build_site(root).parent


def test_every_link_leads_to_a_file_and_nothing_is_fetched(site):
    for page in site.glob("*/**/*.html"):
        if "reports" not in page.parts:
            for tag, link in re.findall(r'<(\w+) [^<>]*?(?:href|src)="(?!data:)([^"]*)', page.read_text()):
                address = urlsplit(link)
                assert tag == "a" if address.scheme else (page.parent / unquote(address.path)).is_file(), page


def test_every_notebook_keeps_its_figures_and_solutions_and_shows_no_latex(site):
    for notebook in NOTEBOOKS:
        html = (site / notebook.relative_to(ROOT)).with_suffix(".html").read_text()
        outputs = [output.get("data", {}) for cell in cells(notebook) for output in cell.get("outputs", [])]
        assert html.count('draws" src="data:image/png') >= sum("image/png" in output for output in outputs)
        folded = [cell for cell in cells(notebook) if "".join(cell["source"]).startswith("<details>")]
        assert html.count("<details><summary>Solution") == len(folded)
        prose = re.sub(r"<(pre|code|table|iframe)\b.*?</\1>", "", html, flags=re.DOTALL)
        assert not re.search(r"\$|```", prose), notebook


def test_every_module_has_a_page(site):
    modules = {
        ".".join(p.relative_to(ROOT).with_suffix("").parts[1:]) for p in ROOT.glob("oilspill/**/[a-z]*.py")
    }
    assert {page.stem for page in site.glob("api/*.html")} == {"index", *modules}


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("[a](docs/gone.md)", "docs/gone.md leads to no"),
        ("[a](#gone)", "#gone leads"),
        (r"$\sgima$", "no MathML"),
    ],
)
def test_a_broken_link_or_equation_stops_the_build(text, complaint, tmp_path):
    write_text(tmp_path / "README.md", f"# Title\n\n{text}")
    with pytest.raises(OilspillError, match=complaint):
        build_site(tmp_path)


@pytest.mark.skipif(not (shutil.which("chromium") and shutil.which("chromedriver")), reason="needs Chromium")
def test_a_browser_draws_an_equation_unfolds_a_solution_and_turns_the_page(site):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    quiet = ["disable-background-networking", "disable-component-update", "disable-sync", "no-first-run"]
    as_root = ["no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    for flag in ("headless", "disable-gpu", "disable-quic", *quiet, *as_root):
        options.add_argument(f"--{flag}")
    with webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver"))) as browser:
        browser.get((site / "nbs/0_core/01_radar.html").as_uri())
        above, below = (part.rect for part in browser.find_elements("css selector", "mfrac > *")[:2])
        assert above["y"] + above["height"] <= below["y"]

        answer = browser.find_element("css selector", "main details p")
        assert not answer.is_displayed()
        browser.find_element("css selector", "main summary").click()
        assert answer.is_displayed()

        browser.find_element("css selector", "[rel=next]").click()
        assert browser.current_url.endswith("02_classes.html")
