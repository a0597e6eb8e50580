"""The claims, the report's files, the figures quoted in the docs, and the comparison of reruns."""

import json
import shutil
from contextlib import chdir
from copy import deepcopy
from functools import partial
from pathlib import Path

import numpy as np
import pytest
from matplotlib.figure import Figure
from typer.testing import CliRunner

from oilspill.cli import app
from oilspill.core.files import OilspillError
from oilspill.core.intervals import Estimate
from oilspill.report.claims import COLUMNS, claim_row, claims_table, read_claims, read_shelf
from oilspill.report.compare import compare
from oilspill.report.counterparts import index_by_classifier, scores_by_classifier
from oilspill.report.page import build_report, run_jobs, save_figure
from oilspill.report.quotes import check_docs, quotes_in, read_sources, real_tables
from oilspill.report.sections import SECTIONS
from oilspill.report.verdicts import by_interval

from project import ROOT

REAL = ROOT / "reports/real"
LEAK, RULES = "oilsam2/records/sam_leak", "core/records/thresholds"


@pytest.fixture(scope="module")
def shelf():
    with chdir(ROOT):
        return read_shelf("real")


@pytest.fixture(scope="module")
def tables():
    with chdir(ROOT):
        return real_tables()


@pytest.fixture(scope="module")
def sources(tables):
    with chdir(ROOT):
        return read_sources(tables)


def claim_named(words):
    with chdir(ROOT):
        (claim,) = (claim for claim in read_claims() if claim.claim == words)
    return claim


def edit_record(path, change):
    content = json.loads(Path(path).read_text())
    change(content)
    Path(path).write_text(json.dumps(content))


@pytest.mark.parametrize(
    ("kind", "theirs", "ours", "verdict"),
    [
        ("gain", 6, (9, 7, 11), "supported"),
        ("gain", 6, (3, 0, 6), "inconclusive"),
        ("gain", -6, (9, 7, 11), "not supported"),
        ("score", 80, (90, 88, 92), "supported"),
        ("score", 80, (78, 77, 79), "not supported"),
        ("at most", 0, (-2, -7, 1), "supported"),
        ("at most", 0, (2, -2, 6), "inconclusive"),
        ("at most", 0, (2, 1, 3), "not supported"),
        ("score", 80, (90, np.nan, np.nan), "inconclusive"),
        ("count", 12, (13, np.nan, np.nan), "not supported"),
    ],
)
def test_the_rule(kind, theirs, ours, verdict):
    assert by_interval(kind, theirs, Estimate(*ours)) == verdict


def test_the_committed_tables_are_those_of_the_records(tables):
    saved = {path.stem: path.read_text() for path in REAL.glob("*/figures/*.csv")}
    saved["claims"] = (REAL / "claims.csv").read_text()
    fresh = {name: table.to_csv(index=name != "claims") for name, table in tables.items()}
    assert saved == fresh, "run `oilspill report draw real`"


def test_every_paper_has_a_decided_claim_and_every_row_says_whose_data(tables):
    claims = tables["claims"]
    assert list(claims) == COLUMNS and claims["claim"].is_unique
    assert claims[claims["verdict"].str.endswith("supported")]["paper"].nunique() == 4
    measured = claims[claims["ours"] != ""]
    assert measured["data"].str.match("The paper's|Not the paper's").all()
    assert all((ROOT / folder).is_dir() for folder in measured["record"])
    unrun = claims[claims["data"].str.contains("no such run")]
    assert unrun["data"].str.contains("m4d").all(), "a claim names an arm that has no record"


def test_a_verdict_on_the_gates_is_withheld_if_one_never_fired(shelf):
    claim, records = claim_named("mIoU gained by all three parts"), deepcopy(shelf["sam_ablation"])
    assert "Withheld" not in claim_row(claim, {"sam_ablation": records}, Path)["data"]
    for record in records:
        if "gates" in record.outcome.details:
            record.outcome.details["gates"]["palsar"]["structure"] = 0.0
    row = claim_row(claim, {"sam_ablation": records}, Path)
    assert row["verdict"] == "inconclusive" and "gates never fired" in row["data"]


def test_a_verdict_follows_the_records(shelf):
    claim, records = claim_named("mIoU gained by synthetic photos"), shelf["optical_oil"]
    # Here the colour classifier plays the baseline, at three seeds.
    (colour,) = (record for record in records if record.arm == "colour")
    weak = [colour.model_copy(update={"arm": "real", "seed": seed}) for seed in range(3)]
    changed = [record for record in records if record.arm != "real"] + weak
    assert claim_row(claim, {"optical_oil": changed}, Path)["verdict"] == "supported"
    simulated = colour.data.model_copy(update={"simulated": True})
    changed = [record.model_copy(update={"data": simulated}) for record in changed]
    assert claim_row(claim, {"optical_oil": changed}, Path)["verdict"] == "not testable"


def test_a_profile_with_no_records_tests_nothing_and_a_bad_claim_is_named():
    Path("data/catalogue").mkdir(parents=True)
    path = Path(shutil.copy(ROOT / "data/catalogue/paper-claims.csv", "data/catalogue"))
    assert set(claims_table("new")["verdict"]) == {"not testable"}
    path.write_text(path.read_text().replace(",at most,", ",at worst,", 1))
    with pytest.raises(OilspillError, match="claim 2: kind"):
        read_claims()


def test_the_index_that_is_drawn_is_the_index_of_the_table(shelf, tables):
    drawn = index_by_classifier(scores_by_classifier(shelf["source_transfer"])).T
    table = tables["source_transfer-generalisation-index"].map(lambda text: float(text.split()[0]))
    assert np.allclose(drawn.loc[table.index, table.columns], table, atol=0.0051)


def test_every_figure_is_also_a_small_pdf_and_the_page_has_every_claim(tables):
    pictures, page = sorted(REAL.glob("**/figures/*.png")), (REAL / "report.html").read_text()
    assert len(pictures) == page.count("data:image/png") and 'src="http' not in page
    assert all(0 < picture.with_suffix(".pdf").stat().st_size < 100_000 for picture in pictures)
    assert page.count("<td><b>") == len(tables["claims"])


def test_a_pdf_is_rewritten_when_its_picture_changes_and_only_then():
    def saved(height):
        figure = Figure(figsize=(1, 1))
        figure.add_axes((0, 0, 1, 1), ylim=(0, 1), xticks=[], yticks=[]).plot([0, height])
        save_figure(figure, Path(), "line")
        return Path("line.pdf").read_bytes(), Path("line.pdf").stat().st_mtime_ns

    first = saved(0.5)
    assert saved(0.5) == first and saved(0.501)[0] != first[0] and saved(0.5)[0] == first[0]


def test_a_report_is_the_same_on_one_core_and_on_two():
    for folder in (LEAK, RULES):
        shutil.copytree(REAL / folder, Path("reports/mine", folder))
    sections = [section for section in SECTIONS if section.experiment in ("thresholds", "sam_leak")]
    drawn = []
    for threads in (1, 2):
        Path("settings.ini").write_text(f"[oilspill]\nthreads = {threads}\n")
        for pdf in Path().rglob("*.pdf"):
            pdf.unlink()
        build_report("mine", sections)
        drawn.append({path: path.read_bytes() for path in Path("reports").rglob("*") if path.is_file()})
    assert drawn[0] == drawn[1] and Path("reports/mine/core/figures/thresholds-scores.pdf") in drawn[0]
    with pytest.raises(ValueError, match="not a number"):
        run_jobs([dict, partial(float, "not a number")])


def test_a_section_is_redrawn_when_its_records_or_its_files_change_and_only_then():
    shutil.copytree(REAL / RULES, Path("reports/mine", RULES))
    sections = [section for section in SECTIONS if section.experiment == "thresholds"]
    table, page = Path("reports/mine/core/figures/thresholds-scores.csv"), build_report("mine", sections)
    written, text = table.stat().st_mtime_ns, page.read_text()
    page.unlink()
    assert build_report("mine", sections).read_text() == text and table.stat().st_mtime_ns == written
    table.write_text("tampered with")
    assert build_report("mine", sections).read_text() == text and table.read_text().startswith("arm,")
    edit_record(Path("reports/mine", RULES, "snap-rule-seed0.json"), scale_hits(2))
    assert build_report("mine", sections).read_text() != text


def test_the_figures_in_the_docs_are_those_of_the_records(sources, monkeypatch):
    monkeypatch.chdir(ROOT)
    problems = check_docs(sources)
    assert not problems, "\n".join(problems)


@pytest.fixture
def docs(sources):
    """A page that quotes a table, a record and a benchmark, and its list of sources."""
    names = [
        "thresholds-scores > SNAP rule > oil F1",
        "thresholds/tuned-rule-seed0 > seconds",
        "benchmarks/loader > width 8, 64 px, batch 6 > batch_ms",
    ]
    score, (seconds,), (batch,) = (sources[name].values for name in names)
    Path("docs").mkdir()
    Path("docs/figures.txt").write_text("\n".join(["[README.md]", "= 0.68: the goal", *names]))
    text = f"F1 is {Estimate(*score)}, short of 0.68.\nIt takes {seconds:.0f} s, or {batch:.1f} ms.\n"
    Path("README.md").write_text(text)
    assert not check_docs(sources)
    return names


def test_any_changed_digit_fails_the_check(docs, sources):
    text = Path("README.md").read_text()
    for place in (place for place, character in enumerate(text) if character.isdigit() and place > 1):
        Path("README.md").write_text(f"{text[:place]}{(int(text[place]) + 2) % 10}{text[place + 1 :]}")
        assert check_docs(sources), text[: place + 1]


def test_a_changed_or_lost_source_fails_the_check(docs, sources):
    for name in docs:
        moved = sources[name]._replace(values=tuple(1.2 * value for value in sources[name].values))
        (problem,) = check_docs(sources | {name: moved})
        assert problem.startswith("README.md:") and name in problem
        (problem,) = check_docs({key: value for key, value in sources.items() if key != name})
        assert "no record has" in problem


def test_a_figure_on_a_new_page_fails_until_it_has_a_source(docs, sources):
    Path("docs/new.md").write_text(f"\nThe SNAP rule's oil F1 in thresholds is {sources[docs[0]].text}.")
    (problem,) = check_docs(sources)
    assert problem.startswith("docs/new.md:2:") and docs[0] in problem


@pytest.mark.parametrize(
    ("text", "figures"),
    [
        ("−0.017 [−0.063,\n0.025] and 48%", [(-0.017, -0.063, 0.025), (48,)]),
        ("| 1,061, 1,207 | 2 of 24 | 3 seeds |", [(1061,), (1207,), (2,), (24,)]),
        ("SAM2.1-tiny, Sentinel-1, 1.14.13, `0.5`, [a](b-0.5.md), 209 tiles\n```\n0.3\n```", []),
    ],
)
def test_what_counts_as_a_figure(text, figures):
    assert [quote.values for quote in quotes_in(text) if quote.needs_source] == figures


@pytest.fixture
def rerun():
    for side in ("first", "second"):
        for folder in (LEAK, RULES):
            shutil.copytree(REAL / folder, Path(side, folder))
    return partial(compare, Path("first"), Path("second"))


def scale_hits(factor):
    def change(record):
        for counts in record["outcome"]["counts"].values():
            counts["confusion"][1][1] = round(factor * counts["confusion"][1][1])

    return change


@pytest.mark.parametrize(
    ("file", "change", "lands"),
    [
        (f"{RULES}/snap-rule-seed0.json", lambda record: record.update(seconds=9, commit=None), "equal"),
        (f"{RULES}/snap-rule-seed0.json", scale_hits(1.0005), "within"),
        (f"{RULES}/snap-rule-seed0.json", scale_hits(1.02), "beyond"),
        (f"{RULES}/tuned-rule-seed0.json", lambda record: record["outcome"]["details"].clear(), "beyond"),
        (f"{LEAK}/leaky-seed1.json", scale_hits(1.02), "within"),
        (f"{LEAK}/leaky-seed1.json", scale_hits(0.5), "beyond"),
        (f"{LEAK}/leaky-seed1.json", lambda record: record["settings"]["recipe"].update(batch=25), "beyond"),
        (f"{LEAK}/leaky-seed1.json", lambda r: r["outcome"]["details"].update(training_seconds=1), "equal"),
        (f"{LEAK}/leaky-seed1.json", lambda record: record["data"].update(checksum="other"), "beyond"),
    ],
)
def test_a_rerun_is_held_to_its_tolerance(rerun, file, change, lands):
    edit_record(Path("second", file), change)
    assert file in getattr(rerun(), lands)
    assert list(rerun(exact=True).beyond) == ([] if lands == "equal" else [file])
    result = CliRunner().invoke(app, ["report", "compare", "first", "second"])
    assert result.exit_code == (lands == "beyond")


def test_compare_names_a_lost_a_cut_off_and_an_empty_side(rerun):
    record = Path("second", LEAK, "leaky-seed0.json")
    record.write_text(record.read_text()[:500])
    with pytest.raises(OilspillError, match="cut off"):
        rerun()
    record.unlink()
    assert rerun().beyond == {f"{LEAK}/leaky-seed0.json": "only in first"}
    Path("empty").mkdir()
    for folder, reason in (("empty", "no result records"), ("absent", "no such folder")):
        with pytest.raises(OilspillError, match=reason):
            compare(Path("first"), Path(folder))


@pytest.mark.parametrize("command", ["draw", "check", "cost"])
def test_outside_a_checkout_a_command_says_so_and_writes_nothing(command):
    result = CliRunner().invoke(app, ["report", command])
    assert isinstance(result.exception, OilspillError) and "in a checkout" in str(result.exception)
    assert not any(Path().iterdir())
