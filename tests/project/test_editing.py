import pytest

from workbench.errors import WorkbenchError
from workbench.project import Project, State


def test_every_revision_keeps_the_first_draft_and_its_own_time(project):
    first = project.file.segments.all()[0].id
    project.edit(first, "وال", seconds=2, shown_draft="draft one")
    project.edit(first, "وال", seconds=9)
    project.confirm(first, "والو", seconds=3, shown_draft="a later draft")
    assert [(r.target, r.state, r.first_draft, r.seconds) for r in project.revisions(first)] == [
        ("وال", State.EDITED, "draft one", 2),
        ("والو", State.CONFIRMED, "draft one", 3),
    ]


def test_text_is_stored_exactly_as_typed(project):
    typed = " مي\u200cشود\u00a0\u200f'); DROP TABLE segments; -- \U0001f600"
    segment = project.edit(project.file.segments.all()[0].id, typed)
    with Project(project.path) as reopened:
        assert reopened.segment(segment.id).text == typed


def test_no_draft_replaces_a_persons_text_even_if_they_cleared_it(project):
    confirmed, cleared, edited, untouched = (segment.id for segment in project.file.segments.all())
    project.confirm(confirmed, "یو")
    project.edit(cleared, "")
    project.edit(edited, "دوه")
    drafts = dict.fromkeys((confirmed, cleared, edited, untouched), "draft")
    assert [segment.id for segment in project.file.segments.save_drafts(drafts, None)] == [
        untouched
    ]
    assert [segment.text for segment in project.file.segments.all()] == ["یو", "", "دوه", "draft"]


def test_editing_a_confirmed_segment_unconfirms_it(project):
    first = project.file.segments.all()[0].id
    project.confirm(first, "یو")
    assert project.chunks()[0].confirmed == 1
    assert project.edit(first, "دوه").state is State.EDITED
    assert project.file.segments.confirmed() == []


def test_an_empty_translation_cannot_be_confirmed(project):
    with pytest.raises(WorkbenchError, match="nothing to confirm"):
        project.confirm(project.file.segments.all()[0].id, " ")
