"""`map.html` in a real browser."""

import io
import os
import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from selenium import webdriver

from oilspill.scenes.detect import detect
from oilspill.scenes.example_product import example_sea, write_product

pytestmark = pytest.mark.skipif(not shutil.which("chromedriver"), reason="needs chromium and chromedriver")
QUIET = (
    "--disable-background-networking --disable-component-update --disable-sync --disable-quic --no-first-run"
)


@pytest.fixture
def browser():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium") or ""
    sandbox = ["--no-sandbox"] if os.name == "posix" and os.geteuid() == 0 else []
    offline = "--host-resolver-rules=MAP * ~NOTFOUND"
    for flag in ("--headless", "--disable-gpu", "--window-size=1200,800", offline, *QUIET.split(), *sandbox):
        options.add_argument(flag)
    with webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver"))) as driver:
        yield driver


@pytest.mark.parametrize("corner", [(2.5, 56.3), (179.96, -30)], ids=["north sea", "across 180"])
def test_slicks_lie_on_the_dark_pixels_of_their_scene_with_no_network(browser, corner):
    name = "<img src=x onerror=alert(1)>.SAFE"
    detect(write_product(Path(name), example_sea((800, 1000))[0], corner), "out")
    browser.get(Path(shutil.move("out/map.html", "alone.html")).absolute().as_uri())

    def screen():
        return np.array(Image.open(io.BytesIO(browser.get_screenshot_as_png())).convert("RGB"), float)[
            :, :800
        ]

    drawn = screen()
    browser.find_element("id", "outlines").click()
    bare = screen()
    slick, grey = np.abs(drawn - bare).sum(axis=2) > 20, np.ptp(bare, axis=2) < 3
    assert slick.sum() > 2000 and grey.mean() > 0.3
    assert np.median(bare[slick]) < 0.6 * np.median(bare[grey])

    width = browser.execute_script("return view.width")
    browser.find_element("css selector", "[data-for=slick1]").click()
    browser.find_element("id", "in").click()
    assert browser.execute_script("return view.width") < 0.8 * width
    assert f"input: {name}" in browser.find_element("id", "about").text
    assert "contrast_db" in browser.find_element("id", "about").text
    assert not browser.get_log("browser")
    assert not browser.execute_script("return performance.getEntriesByType('resource')")
