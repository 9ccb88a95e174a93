import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench.engine.build import TrainingText, build_engine
from workbench.engine.progress import Stage
from workbench.engine.translator import Translator
from workbench.errors import WorkbenchError
from workbench.project.sample import sample_manual
from workbench.text import tags
from workbench.text.languages import language_pair
from workbench.text.spelling import ascii_digits
from workbench.text.tags import Tag

LANGUAGES = language_pair("en", "ps")
MANUAL = [(unit.source, unit.target) for unit in sample_manual()]
TEXT = TrainingText(LANGUAGES, {"chapter one": MANUAL[:38]}, MANUAL[38:150])


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder, reports = tmp_path_factory.mktemp("engine") / "engine", []
    return folder, build_engine(TEXT, folder, report=reports.append), reports


@pytest.fixture(scope="module")
def translator(built):
    return Translator.load(built[0])


def files(folder):
    return {path.relative_to(folder): path for path in folder.rglob("*") if path.is_file()}


def test_a_build_reports_its_stages_in_order_and_what_it_used(built):
    _, result, reports = built
    assert list(dict.fromkeys(report.stage for report in reports)) == list(Stage)[1:]
    fractions = [report.fraction for report in reports]
    assert fractions == pytest.approx(sorted(fractions))
    assert fractions[-1] == 1
    assert result.baseline_pairs == 38
    assert result.tuning_pairs == result.project_pairs // 2
    assert 0 < result.tuning_bleu < 60  # near 100 would mean that the models had seen it


def test_an_engine_is_plain_arrays_and_a_weight_for_each_model(built):
    assert {path.suffix for path in files(built[0])} == {".npy", ".json"}
    weights = json.loads((built[0] / "engine.json").read_bytes())["weights"]
    assert {"model of the project", "model of “chapter one”"} <= set(weights)


def test_the_same_text_gives_the_same_engine_with_or_without_a_pool(built, translator, tmp_path):
    with ThreadPoolExecutor(2) as pool:
        assert build_engine(TEXT, tmp_path / "again", pool=pool) == built[1]
    again = Translator.load(tmp_path / "again")
    assert all(
        again.translate(source) == translator.translate(source) for source, _ in MANUAL[150:]
    )


def test_text_hidden_for_tuning_is_learned_in_the_end(translator):
    recent = MANUAL[130:150]
    assert sum(translator.translate(source) == [target] for source, target in recent) >= 14


def test_alternatives_are_distinct_and_follow_the_best(translator):
    source = MANUAL[160][0]
    drafts = translator.translate(source, 3)
    assert len(set(drafts)) == 3
    assert drafts[:1] == translator.translate(source)


def test_numbers_codes_and_unknown_words_pass_through(translator):
    (draft,) = translator.translate("Check the Zyxel QX-9912 for 4711 hours at help@example.org.")
    assert all(part in draft for part in ("Zyxel", "QX-9912", "۴۷۱۱", "help@example.org"))


@pytest.mark.parametrize(
    ("source", "kept"),
    [
        ("Keep the oil above -10 °C.", "-10°C"),
        ("Set the gap to .5 mm.", ".5"),
        ("Wait 10 000 hours and check the oil.", "10\u00a0000"),
        ("Add 50% water.", "50%"),
        ("Keep the pump ≤ 10 bar.", "≤10"),
        ("Open valve A.", "A"),
        ("Check the A/C filter.", "A/C"),
        (r"Open C:\water\engine.docx.", r"C:\water\engine.docx"),
        ("Check the pump (Zyxel) for leaks.", "(Zyxel)"),
    ],
)
def test_values_and_labels_survive_in_every_draft(translator, source, kept):
    drafts = translator.translate(source, 3)
    assert all(kept in ascii_digits(draft).replace(" ", "") for draft in drafts)


def test_a_segment_of_thousands_of_words_is_drafted_whole(translator):
    (draft,) = translator.translate(" ".join(f"Check the pump K{n}." for n in range(600)))
    assert [word.strip(".") for word in draft.split() if "K" in word] == [
        f"K{n}" for n in range(600)
    ]


texts = st.text(max_size=20).map(tags.as_text) | st.text('the pump 01/-.,%°"()A', max_size=20)


@given(st.lists(texts | st.builds(Tag, st.integers(1, 3), st.booleans()), max_size=8))
def test_any_text_gets_a_draft_with_its_tags_however_they_nest(translator, parts):
    source = tags.join(parts)
    (draft,) = translator.translate(source)
    assert sorted(tags.tags_in(draft)) == sorted(tags.tags_in(source))
    assert len(draft.splitlines()) <= 1


def test_text_with_no_usable_pair_is_refused(tmp_path):
    with pytest.raises(WorkbenchError, match="over 99 words"):
        build_engine(TrainingText(LANGUAGES, {"long": [("a " * 200, "b")]}), tmp_path / "engine")


def test_a_cut_off_engine_file_is_refused(tmp_path):
    build_engine(TrainingText(LANGUAGES, project=MANUAL[:5]), tmp_path / "engine")
    damaged = tmp_path / "engine/models/rules/suffixes.npy"
    damaged.write_bytes(damaged.read_bytes()[:-8])
    with pytest.raises(WorkbenchError, match="Rebuild it"):
        Translator.load(tmp_path / "engine")


def test_three_confirmed_segments_are_enough_as_the_docs_show(tmp_path, monkeypatch, capsys):
    page = (Path(__file__).parents[2] / "docs/engine.md").read_text("utf-8")
    monkeypatch.chdir(tmp_path)
    exec(page.split("```python")[1].split("```")[0], {})
    assert capsys.readouterr().out.startswith("['ټانک بند کړئ.'")
