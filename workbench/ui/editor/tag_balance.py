"""Comparing a translation's tags with its source's. Their order is the translator's choice."""

from workbench.text.tags import missing_tags


def tag_problem(source: str, target: str) -> str:
    """How the tags differ, in words; empty if they do not."""
    faults = {"Missing": missing_tags(source, target), "Extra": missing_tags(target, source)}
    return " ".join(
        f"{fault} tags: {' '.join(tag.label for tag in found)}."
        for fault, found in faults.items()
        if found
    )
