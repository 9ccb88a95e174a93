"""Accepts tracked changes, so that what is translated is the text as it now reads."""

from workbench.formats.docx.markup import child, descendants, name_of, remove
from workbench.formats.safexml import Element

_REMOVALS = ("del", "moveFrom", "cellDel")
_ADDITIONS = ("ins", "moveTo", "cellIns")
_RECORDS = (
    *("rPrChange", "pPrChange", "sectPrChange", "numberingChange"),
    *("tblPrChange", "tblPrExChange", "tblGridChange", "trPrChange", "tcPrChange"),
    *("moveFromRangeStart", "moveFromRangeEnd", "moveToRangeStart", "moveToRangeEnd"),
)


def accept_changes(root: Element) -> int:
    """Returns how many there were."""
    records = descendants(root, *_RECORDS)
    for record in records:
        remove(record)
    additions = descendants(root, *_ADDITIONS)
    for addition in additions:
        for content in list(addition):
            addition.addprevious(content)
        remove(addition)
    removals = descendants(root, *_REMOVALS)
    # The text goes first, so that a paragraph is empty by the time that its mark goes.
    for removal in sorted(removals, key=lambda each: len(each) == 0):
        _accept_removal(removal)
    return len(records) + len(additions) + len(removals)


def _accept_removal(removal: Element) -> None:
    owners = list(removal.iterancestors())
    path = [name_of(owner) for owner in owners[:3]]
    for bookmark in descendants(removal, "bookmarkStart", "bookmarkEnd"):
        removal.addprevious(bookmark)
    remove(removal)
    if path == ["rPr", "pPr", "p"]:
        _join_to_next(owners[2])
    elif path[:2] in (["trPr", "tr"], ["tcPr", "tc"]):
        remove(owners[1])
        if path[1:] == ["tr", "tbl"] and not descendants(owners[2], "tr"):
            remove(owners[2])


def _join_to_next(paragraph: Element) -> None:
    blocks = (each for each in paragraph.itersiblings() if name_of(each) in ("p", "tbl", "sdt"))
    following = next(blocks, None)
    if following is not None and name_of(following) == "p":
        start = 0 if child(following, "pPr") is None else 1
        following[start:start] = [each for each in paragraph if name_of(each) != "pPr"]
        remove(paragraph)
