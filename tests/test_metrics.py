import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from sklearn import metrics as reference

from oilspill.core.classes import CLASS_NAMES, NO_DATA, OIL_OR_NOT
from oilspill.core.files import OilspillError
from oilspill.core.intervals import differences, estimates
from oilspill.core.metrics import scores, tally

masks = arrays(np.uint8, (6, 7), elements=st.sampled_from([0, 1, 2, 3, 4, NO_DATA]))


def square(left=10):
    mask = np.zeros((40, 40), np.uint8)
    mask[10:20, left : left + 10] = 1
    return mask


@given(masks, masks)
def test_scores_agree_with_scikit_learn(truth, predicted):
    truth[0, 0] = predicted[0, 0] = 0
    known = (truth != NO_DATA) & (predicted != NO_DATA)
    flat, ours = (truth[known], predicted[known]), scores(tally(truth, predicted))
    theirs = reference.precision_recall_fscore_support(*flat, labels=range(5), zero_division=np.nan)
    for name, expected in zip(("precision", "recall", "f1"), theirs, strict=False):
        assert np.allclose(
            [ours[f"{label}_{name}"] for label in CLASS_NAMES.values()], expected, equal_nan=True
        )
    assert np.isclose(ours["miou"], reference.jaccard_score(*flat, average="macro"))
    assert np.isclose(ours["accuracy"], reference.accuracy_score(*flat))


def test_an_absent_class_is_not_available():
    found = estimates([{"day": tally(square(), square())}])
    assert str(found["ship_iou"]) == str(found["false_alarm_rate"]) == "n/a"
    assert str(found["miou"]) == "1.000", "and one group gives no interval"


def test_unlabelled_classes_cost_nothing():
    assert scores(tally(square(), np.where(square(), 1, 3).astype(np.uint8), OIL_OR_NOT))["miou"] == 1


@pytest.mark.parametrize(("predicted", "expected"), [(square(12), 1), (square(28), 0), (square() * 0, 0)])
def test_boundary_f_score(predicted, expected):
    assert scores(tally(square(), predicted))["boundary_f"] == expected


def test_a_tile_with_no_data_is_not_counted_as_clean():
    assert tally(np.full((4, 4), NO_DATA, np.uint8), np.ones((4, 4), np.uint8))["alarms"].tolist() == [0, 0]


def test_the_spread_between_seeds_widens_the_interval():
    runs = [dict.fromkeys("abcd", tally(square(), square(left))) for left in (10, 12, 14)]
    one, three = estimates(runs[:1])["oil_f1"], estimates(runs)["oil_f1"]
    assert one.low == one.high == 1
    assert three.low < three.value == pytest.approx(0.8) and three.high > three.value


def test_pairing_needs_the_same_groups():
    counts = tally(square(), square())
    with pytest.raises(OilspillError, match="same groups"):
        differences([{"a": counts}], [{"b": counts}])
