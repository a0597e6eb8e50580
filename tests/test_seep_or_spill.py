"""Classifiers of slicks: the estimators, model files, `source fit` and `predict`, and the real records."""

import shutil
from pathlib import Path

import geopandas as gpd
import numpy as np
import pandas as pd
import pytest
import shapely
import skops.io
from sklearn.utils.estimator_checks import check_estimator

from oilspill.core.catalogue import get_set, locate, read_card
from oilspill.core.files import OilspillError
from oilspill.core.records import read_records
from oilspill.core.settings import load_section
from oilspill.report.reproduce import sets_by_stage
from oilspill.source import commands
from oilspill.source.classifiers import GRIDS, NAMES, Choice, scene_folds, validate_choice
from oilspill.source.features import features_of
from oilspill.source.ground import Ground, placed
from oilspill.source.model_files import load_model, save_model
from oilspill.source.scores import slick_scores, tally_scenes
from oilspill.source.simulator import simulate_slicks
from oilspill.source.study import Chapter, SlickSet, load_slicks
from oilspill.source.tables import drift_tables, learning_tables, sensor_tables
from oilspill.source.transfer import CommonDataShift, DataInterpolation, PlainScaling
from oilspill.source.trust import train_model

from project import ROOT
from samples import write_card

STORED = ROOT / "tests/stored/v1"
MODEL, ANSWERS = Path("model.skops"), Path("answers.csv")


@pytest.fixture(scope="module")
def slicks():
    return simulate_slicks(120)


@pytest.fixture
def table(slicks):
    slicks.drop(columns="shape").rename(columns={"seep": "label"}).to_csv("slicks.csv", index=False)
    return [Path("slicks.csv")]


def model_of(name, slicks):
    folds = scene_folds(slicks, 2)
    return train_model(validate_choice(Choice(name, GRIDS[name][0], trees=5), slicks, folds), slicks, folds)


@pytest.mark.parametrize("method", [CommonDataShift, PlainScaling])
def test_a_method_is_a_scikit_learn_estimator(method):
    assert all(check["status"] in ("passed", "skipped") for check in check_estimator(method(), on_skip=None))


def test_only_common_data_shift_uses_the_target(slicks):
    known, target = features_of(slicks), 3 * features_of(slicks)

    def scores(method, *target):
        return method().fit(known, slicks.seep, *target).decision_function(known)

    assert np.array_equal(scores(DataInterpolation, target), scores(DataInterpolation))
    assert np.allclose(scores(CommonDataShift, known), scores(DataInterpolation))
    assert not np.allclose(scores(CommonDataShift, target), scores(DataInterpolation))


def test_held_out_rows_play_no_part_in_their_own_fold(slicks):
    folds, choice = scene_folds(slicks), Choice("LR", 1)
    held, spoilt = folds[0][1], slicks.copy()
    spoilt.loc[held[1:], features_of(slicks).columns] *= 50
    spoilt.loc[held, "seep"] = 1 - spoilt.seep[held]
    before, after = (validate_choice(choice, one, folds).scores for one in (slicks, spoilt))
    assert before[held[0]] == pytest.approx(after[held[0]]) and not np.allclose(before, after)


def test_rare_seeps_are_still_found(slicks):
    rare = pd.concat([slicks[slicks.seep == 1], *[slicks[slicks.seep == 0]] * 8])
    assert Choice("LR", 0.1).fit(rare).predict(features_of(slicks[slicks.seep == 1])).mean() > 0.55


def test_a_target_of_one_class_has_no_balanced_scores():
    found = slick_scores(tally_scenes([1, 1, 1, 1], [1, 2, 3, -1], ["a"] * 4)["a"])
    assert found["accuracy"] == found["sensitivity"] == 0.75 and found["always_seep"] == 1
    assert all(np.isnan(found[name]) for name in ("balanced_accuracy", "specificity", "kappa", "auc"))


@pytest.mark.parametrize("name", NAMES)
def test_every_classifier_survives_its_file(name, slicks):
    save_model(model := model_of(name, slicks), MODEL)
    pd.testing.assert_frame_equal(load_model(MODEL).predict(slicks), model.predict(slicks))


def test_a_model_file_cannot_bring_code_or_a_broken_tree(slicks):
    model = model_of("RF", slicks)
    model.estimator.classifier_.estimators_[0].tree_.children_left[0] = 10**6
    save_model(model, MODEL)
    with pytest.raises(OilspillError, match="a tree points outside itself"):
        load_model(MODEL)
    contents = {
        "no use for": {"format": shutil.rmtree},
        "upgrade oilspill": {"format": "oilspill source model", "format_version": 2},
        "is not a model": [1, 2],
    }
    for message, content in contents.items():
        skops.io.dump(content, MODEL)
        with pytest.raises(OilspillError, match=message):
            load_model(MODEL)
    MODEL.write_bytes(MODEL.read_bytes()[:100])
    with pytest.raises(OilspillError, match="damaged"):
        load_model(MODEL)


def test_a_version_1_model_gives_the_same_answers():
    commands.predict([STORED / "source-answers.csv"], STORED / "source.skops", ANSWERS)
    answers = pd.read_csv(ANSWERS)
    assert answers.label.equals(answers.given_label) and set(answers.label) == {"seep", "spill", "abstain"}
    assert np.allclose(answers.probability, answers.given_probability, atol=1e-3)


def test_a_model_from_a_table_answers_for_outlines_and_abstains(slicks, table, capsys):
    commands.fit(table, MODEL, classifier="LDA")
    assert "always seep" in capsys.readouterr().out
    outlines = Ground(slicks["shape"].to_numpy(), slicks[["lon", "lat"]].to_numpy()).lonlat()
    gpd.GeoSeries([*outlines, placed(shapely.box(0, 0, 90, 80), 0, 0)], crs=4326).to_file("new.gpkg")
    commands.predict([Path("new.gpkg")], MODEL, ANSWERS)
    answers = pd.read_csv(ANSWERS)
    assert (
        np.mean((answers.label[:-1] == "seep") == slicks.seep) > 0.65 and answers.reasons.notna().mean() > 0.9
    )
    assert answers.iloc[-1][["label", "flag"]].tolist() == ["abstain", "out of distribution"]
    commands.predict(table, MODEL, ANSWERS, threshold=1)
    assert "seep" not in set(pd.read_csv(ANSWERS).label)
    with pytest.raises(OilspillError, match="--overwrite"):
        commands.fit(table, MODEL)
    slicks[["area_km2", "perimeter_km"]].to_csv("sizes.csv")
    with pytest.raises(OilspillError, match=r"sizes\.csv: the model needs rectangle_width_km"):
        commands.predict([Path("sizes.csv")], MODEL, ANSWERS)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"label": "kind"}, "no column kind"),
        ({"seep": ["3"]}, "has 0 seeps"),
        ({"redraw": 50}, "needs outlines"),
    ],
)
def test_fit_refuses_and_writes_nothing(table, options, message):
    with pytest.raises(OilspillError, match=message):
        commands.fit(table, MODEL, **options)
    assert not MODEL.exists()


def test_loose_files_are_downloaded_by_their_own_names_or_found_in_a_shared_folder(origin, table):
    Path("upstream").mkdir()
    shutil.copy("slicks.csv", origin.folder / "table 1.csv")
    names = {"origin": origin.url, "origin_names": {"slicks.csv": "table%201.csv"}, "shared_folder": "loose"}
    write_card("bay", Path(shutil.move("slicks.csv", "upstream")).parent, **names)
    Path("data/loose").mkdir()
    with pytest.raises(OilspillError, match="oilspill data get bay"):
        load_slicks(SlickSet(data={"name": "bay"}))
    assert not origin.requests
    (get_set("bay") / "slicks.csv").rename("data/loose/slicks.csv")
    Path("data/bay").rmdir()
    assert locate("bay").name == "loose" and len(load_slicks(SlickSet(data={"name": "bay"})).slicks) == 120
    with pytest.raises(OilspillError, match="cantarell: not on this machine"):
        load_slicks(SlickSet(data={"name": "cantarell"}))


def test_a_missing_table_costs_only_the_stages_that_read_it(monkeypatch):
    monkeypatch.chdir(ROOT)
    needing = {stage for stage, sets in sets_by_stage("real").items() if "cantarell" in sets}
    assert needing == {"source_learning", "source_transfer"}


def test_the_documented_results_are_the_records(monkeypatch):
    monkeypatch.chdir(ROOT)
    learnt, sensor, drift = (
        read_records("real", "source", f"source_{n}") for n in ("learning", "sensor", "drift")
    )
    settings = load_section("real", "source", Chapter).learning.model_dump(mode="json", exclude={"seeds"})
    assert all(r.settings == settings and r.data.checksum == read_card("cantarell").checksum for r in learnt)
    figures = [
        *learning_tables(learnt)["test"].loc[["calibrated best", "area alone"], "AUC"],
        sensor_tables(sensor)["minus the matched case"].loc[
            ("20 m and 50 m", "coarse to fine"), "balanced accuracy"
        ],
        drift_tables(drift)["real slicks"].loc["backtracked", "scatter minus centroids"],
    ]
    page = Path("docs/results.md").read_text().replace("−", "-")
    assert [figure for figure in figures if figure not in page] == []
