import shutil
import time

import psutil
import pytest

from workbench.errors import WorkbenchError
from workbench.project import Project, State
from workbench.project.assistant import Assistant
from workbench.project.drafting import Drafter, DraftKind, SuggestionKind
from workbench.project.engines import current_build, engine_folder, engines_folder
from workbench.project.events import RebuildFailed, RebuildFinished, RebuildProgressed, Suggested
from workbench.project.importing import add_corpora
from workbench.project.locks import sole_builder
from workbench.project.memory import Memory
from workbench.project.rebuilding import rebuild
from workbench.project.replaying import score
from workbench.project.sample import create_sample, sample_manual

PHRASES = """\
Open the tank.\tټانک خلاص کړئ.
Close the valve.\tوالو بند کړئ.
Close the tank.\tټانک بند کړئ.
"""
PATIENCE = 300  # seconds; the first compile may fall inside it


@pytest.fixture
def with_baseline(project, write):
    add_corpora(project, [write("phrases.tsv", PHRASES)])
    return project


@pytest.fixture
def assistant(project):
    helper = Assistant(project)
    yield helper
    helper.close()


def events_until(assistant, kind=None):
    """Polls until an event of this kind, or until all work is done."""
    events, deadline = [], time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        events += assistant.poll()
        if any(isinstance(event, kind) for event in events) if kind else not assistant.busy:
            return events
        time.sleep(0.01)
    raise TimeoutError(events)


def workers():
    return [
        p for p in psutil.Process().children(recursive=True) if "spawn_main" in str(p.cmdline())
    ]


def test_a_rebuild_on_the_samples_first_half_improves_drafts_of_its_second(tmp_path):
    create_sample(tmp_path / "sample.workbench")
    with Project(tmp_path / "sample.workbench") as project:
        assert [chunk.confirmed == chunk.segments for chunk in project.chunks()] == [1] * 3 + [
            0
        ] * 3
        rest = sample_manual()[project.file.segments.count_confirmed() :]
        scores = []
        for baseline_only in (True, False):
            rebuild(project, baseline_only=baseline_only)
            drafter = Drafter(project)
            drafts = [drafter.draft(unit.source, DraftKind.HIERARCHICAL) for unit in rest]
            scores.append(score("", drafts, [unit.target for unit in rest]).bleu)
        assert scores[1] > scores[0] + 10
        assert [build.project_pairs > 100 for build in project.builds()] == [False, True]
        assert len(list(engines_folder(project).glob("*/"))) == 1


def test_the_best_draft_is_the_translators_own_exact_match(with_baseline):
    rebuild(with_baseline)
    first = with_baseline.file.segments.all()[0]
    with_baseline.confirm(first.id, "زما ژباړه")
    drafter = Drafter(with_baseline)
    assert drafter.draft(first.source) == "زما ژباړه"
    assert drafter.draft(first.source, DraftKind.HIERARCHICAL) == "والو خلاص کړئ."
    kinds = [suggestion.kind for suggestion in drafter.suggestions(first.source)]
    assert (kinds[0], kinds[-1]) == (SuggestionKind.ENGINE, SuggestionKind.MEMORY)


def test_memory_prefers_the_project_and_keeps_100_for_identical_text(with_baseline):
    memory = Memory(with_baseline)
    assert memory.closest("Close the big tank.")[1:] == ("ټانک بند کړئ.", "phrases", 80)
    assert memory.closest("CLOSE THE TANK.").percent == 99
    assert memory.closest("Nothing like these words at all") is None
    with_baseline.confirm(with_baseline.file.segments.all()[0].id, "زما")
    assert memory.closest("Open the door.")[1:] == ("زما", "", 75)


def test_a_rebuild_needs_text_and_no_other_rebuild(project, write):
    with pytest.raises(WorkbenchError, match="nothing to learn"):
        rebuild(project)
    add_corpora(project, [write("phrases.tsv", PHRASES)])
    with sole_builder(project, wait=False), pytest.raises(WorkbenchError, match="Another"):
        rebuild(project)
    assert project.builds() == []


def test_with_no_baseline_the_third_confirmation_starts_the_first_build(project, assistant):
    *confirmed, last = project.file.segments.all()
    for segment, target in zip(confirmed, ["والو خلاص کړئ.", "پاک", "نوم نېټه"], strict=True):
        assert events_until(assistant) == []
        project.confirm(segment.id, target)
    events_until(assistant)
    assert (project.segment(last.id).state, project.segment(last.id).text) == (State.DRAFT, "پاک")
    assert assistant.status().unlearned == 0


@pytest.mark.parametrize("damage", ["deleted", "cut off"])
def test_a_lost_engine_is_built_again(with_baseline, damage):
    lost = rebuild(with_baseline)
    if damage == "deleted":
        shutil.rmtree(engines_folder(with_baseline))
    else:
        (engine_folder(with_baseline, lost.token) / "engine.json").write_text("{")
    assistant = Assistant(with_baseline)
    try:
        events_until(assistant, RebuildFinished)
        events_until(assistant)
    finally:
        assistant.close()
    assert with_baseline.file.segments.all()[0].text == "والو خلاص کړئ."


def test_a_killed_drafting_process_is_restarted(with_baseline, assistant):
    events_until(assistant)
    (drafting,) = workers()
    drafting.kill()
    assistant.focus(with_baseline.file.segments.all()[0])
    assert events_until(assistant, Suggested)[-1].suggestions[0].text == "والو خلاص کړئ."


def test_a_killed_rebuild_is_reported_and_takes_its_pool_with_it(with_baseline, assistant):
    while len(workers()) < 2:
        events_until(assistant, RebuildProgressed)
    coordinator, *pool = workers()
    coordinator.kill()
    assert "stopped unexpectedly" in events_until(assistant, RebuildFailed)[-1].message
    _, alive = psutil.wait_procs(pool, timeout=20)
    assert all(process.status() == psutil.STATUS_ZOMBIE for process in alive)
    assert current_build(with_baseline) is None
