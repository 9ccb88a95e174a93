"""The target editor alone: direction, tags, and what can get into it."""

import pytest
from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QInputMethodEvent, QRawFont, QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.ui.user import press, type_text
from workbench.text.languages import language
from workbench.text.tags import Tag
from workbench.ui.editor.stopwatch import LONGEST_PAUSE, Stopwatch
from workbench.ui.editor.text_edits import TargetEditor
from workbench.ui.fonts import text_font

OPEN, CLOSE, LONE = Tag(1).mark, Tag(1, closing=True).mark, Tag(2).mark
SOURCE = f"Do {OPEN}not{CLOSE} open{LONE}"


@pytest.fixture
def open_editor(qtbot):
    def show(text="", code="ps"):
        editor = TargetEditor(language(code))
        qtbot.addWidget(editor)
        editor.resize(600, 120)
        editor.show()
        editor.load(SOURCE, text)
        return editor

    return show


def x_of(editor, position):
    cursor = QTextCursor(editor.content)
    cursor.setPosition(position)
    return editor.cursorRect(cursor).x()


def paste(editor, text):
    QApplication.clipboard().setText(text)
    press(editor, "Ctrl+V")


def test_e1_a_leading_latin_word_does_not_flip_the_line(open_editor):
    editor = open_editor("GPS وګورئ.")
    gps, word, stop = x_of(editor, 1), x_of(editor, 6), x_of(editor, 10)
    assert stop < word < gps
    assert gps > 500


def test_a_leading_pashto_word_does_not_flip_english(open_editor):
    editor = open_editor("پمپ means pump.", "en")
    assert x_of(editor, 1) < x_of(editor, 6) < x_of(editor, 15) < 300


def test_e2_home_goes_before_a_leading_tag(open_editor):
    editor = open_editor(f"{LONE} بند کړئ")
    press(editor, "Home")
    assert editor.cursorRect().x() > x_of(editor, 1) > x_of(editor, 3)
    type_text(editor, "ا")
    assert editor.text == f"ا{LONE} بند کړئ"


def test_e3_the_caret_starts_at_the_logical_end_on_the_left(open_editor):
    text = "ماشین بند کړئ."
    editor = open_editor(text)
    assert editor.textCursor().position() == len(text)
    assert editor.cursorRect().x() < min(x_of(editor, each) for each in range(len(text)))


def test_e4_an_empty_target_is_already_right_to_left(open_editor):
    editor = open_editor()
    type_text(editor, "-")
    assert x_of(editor, 0) > x_of(editor, 1) > 500


@pytest.mark.parametrize("pasted", [False, True])
def test_e5_a_tab_leaves_both_words_in_view(open_editor, pasted):
    editor = open_editor()
    if pasted:
        paste(editor, "نوم\tنېټه")
    else:
        type_text(editor, "نوم")
        press(editor, "Tab")
        type_text(editor, "نېټه")
    assert editor.text == "نوم نېټه"
    assert 0 < x_of(editor, 8) < x_of(editor, 0) <= editor.viewport().width()


def test_e6_the_middle_word_is_copied_exactly(open_editor):
    editor = open_editor("ماشین بند کړئ")
    point = editor.cursorRect().center()
    point.setX(x_of(editor, 7))
    QTest.mouseDClick(editor.viewport(), Qt.LeftButton, pos=point)
    press(editor, "Ctrl+C")
    assert QApplication.clipboard().text() == "بند"


def test_the_direction_keys_do_not_turn_the_line(open_editor):
    editor = open_editor("بند کړئ")
    QTest.sendKeyEvent(QTest.KeyAction.Click, editor, Qt.Key.Key_Direction_L, "", Qt.NoModifier)
    assert x_of(editor, 0) > 500


def test_joiners_and_no_break_spaces_survive_typing_and_the_clipboard(open_editor):
    text = "می\u200cشود ۲۰\u00a0kg"
    editor = open_editor()
    type_text(editor, text)
    press(editor, "Ctrl+A", "Ctrl+X")
    assert (editor.text, QApplication.clipboard().text()) == ("", text)
    press(editor, "Ctrl+V")
    assert editor.text == text


def test_no_line_break_gets_in(open_editor):
    editor = open_editor("a")
    press(editor, "Return", "Enter", "Shift+Return")
    type_text(editor, "\u2028")
    paste(editor, "b\r\nc\u2029d\x00\ufffc\n")
    commit = QInputMethodEvent()
    commit.setCommitString("\ne")
    QApplication.sendEvent(editor, commit)
    assert editor.text == "a b c d e"
    assert editor.content.blockCount() == 1


def test_paste_takes_the_plain_text_of_rich_text(open_editor):
    editor = open_editor()
    rich = QMimeData()
    rich.setHtml("<h1>big</h1><img src='x.png'>")
    rich.setText("big")
    QApplication.clipboard().setMimeData(rich)
    press(editor, "Ctrl+V")
    assert editor.text == "big"
    assert editor.textCursor().charFormat().properties() == {}


def test_an_input_method_composes_then_commits(open_editor):
    editor = open_editor(LONE, "zh")
    QApplication.sendEvent(editor, QInputMethodEvent("beng", []))
    assert editor.composing and editor.text == LONE
    commit = QInputMethodEvent()
    commit.setCommitString("泵")
    QApplication.sendEvent(editor, commit)
    assert not editor.composing and editor.text == f"{LONE}泵"


def test_a_tag_is_one_object_to_cut_paste_delete_and_undo(open_editor):
    editor = open_editor(f"𝒜b{LONE}", "en")
    press(editor, "Shift+Left", "Ctrl+X", "Home", "Ctrl+V")
    assert editor.text == f"{LONE}𝒜b"
    press(editor, "Backspace")
    assert editor.text == "𝒜b"
    press(editor, "Ctrl+Z")
    assert editor.text == f"{LONE}𝒜b"


def test_letters_typed_after_a_tag_join_the_word_that_follows(open_editor):
    editor = open_editor(f"{LONE}ند")
    press(editor, "Home", "Left")
    type_text(editor, "ب")
    runs = [(run.start, run.length) for run in editor.content.firstBlock().textFormats()]
    assert runs == [(0, 1), (1, 3)]


def test_text_that_looks_like_a_tag_stays_text(open_editor):
    editor = open_editor()
    type_text(editor, "{1}")
    paste(editor, "{/1}" + LONE)
    assert editor.text == "{1}{/1}2"
    assert len(editor.missing_tags) == 3


def test_the_tags_of_another_segment_are_not_pasted(open_editor):
    editor = open_editor(f"a{LONE}b")
    press(editor, "Ctrl+A", "Ctrl+C")
    editor.load("No tags", "")
    press(editor, "Ctrl+V")
    assert editor.text == "ab"


def test_undo_does_not_reach_back_into_the_segment_before(open_editor):
    editor = open_editor("one")
    type_text(editor, " more")
    editor.load(SOURCE, "two")
    press(editor, "Ctrl+Z", "Ctrl+Z")
    assert editor.text == "two"


def test_the_pashto_font_has_the_pashto_letters():
    letters = "ټځڅډړږښګڼېۍئ"
    font = text_font(language("ps"))
    font.setFamilies(font.families()[:1])
    assert all(QRawFont.fromFont(font).supportsCharacter(ord(each)) for each in letters)


def test_a_long_absence_is_not_counted_as_work():
    times = iter([0, 5, 3605, 3607])
    stopwatch = Stopwatch(lambda: next(times))
    for _ in range(3):
        stopwatch.note_activity()
    assert stopwatch.seconds == 5 + LONGEST_PAUSE + 2
