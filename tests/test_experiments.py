from pathlib import Path

import pytest

from oilspill.core import experiments
from oilspill.core.experiments import Arm, made_files, run_experiment
from oilspill.core.files import OilspillError
from oilspill.core.records import Outcome, read_records
from oilspill.core.settings import Strict, load_section, machine
from oilspill.core.simulator import simulate_set

DATA = simulate_set(1, size=32)


def runs_made(profile="demo", data=DATA, seeds=(0, 1)):
    calls = []

    def run(seed, _):
        calls.append(seed)
        (model := Path(f"model{seed}").absolute()).write_text("weights")
        return Outcome(files=made_files(model))

    run_experiment(profile, "core", "toy", data, [Arm("arm", {"sizes": (1, 2)}, run, seeds)])
    return calls


def test_other_data_or_a_lost_file_reruns():
    assert runs_made() == [0, 1] and runs_made() == []
    Path("model1").unlink()
    assert runs_made() == [1]
    assert runs_made(data=simulate_set(2, size=32)) == [0, 1]


def test_changed_code_reruns_the_demo_but_committed_records_only_on_request(monkeypatch):
    runs_made("demo"), runs_made("real")
    monkeypatch.setattr(experiments, "code_digest", lambda: "changed")
    assert runs_made("demo") == [0, 1] and runs_made("real") == []
    monkeypatch.setenv("OILSPILL_REBUILD", "1")
    assert runs_made("real") == [0, 1] and runs_made("real") == []


def test_a_dropped_seed_leaves_the_tables_but_is_kept():
    runs_made(), runs_made(seeds=[0])
    assert [record.seed for record in read_records("demo", "core", "toy")] == [0]
    assert any(Path("artifacts").rglob("retired/arm-seed1.json"))


class Settings(Strict):
    rate: float = 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("core: {rte: 2}", "rte: unknown setting"),
        ("core: {rate: fast}", "rate: .*number"),
        ("core: {rate: 2, rate: 3}", "rate is given twice"),
        ("core: {}\nscene: {}", "scene: unknown chapter; the nearest is scenes"),
        ("core: {", "line 1"),
        ("", "a section for each chapter"),
    ],
)
def test_a_bad_profile_is_an_error(text, message):
    Path("profiles").mkdir()
    Path("profiles/mine.yaml").write_text(text)
    with pytest.raises(OilspillError, match=f"mine.yaml.*{message}"):
        load_section("mine", "core", Settings)


def test_a_misspelt_machine_setting_is_an_error():
    Path("settings.ini").write_text("[oilspill]\nthread = 2\n")
    with pytest.raises(OilspillError, match=r"settings\.ini: thread: unknown setting"):
        machine()
