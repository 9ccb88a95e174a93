"""The commands. Each parses its arguments, calls one use case and reports the result."""

import sys
from collections.abc import Iterable, Mapping
from contextlib import nullcontext
from importlib import metadata
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from workbench.cli.console import input_lines, progress_bar, say
from workbench.errors import WorkbenchError
from workbench.project import Project, exporting, importing, merging, rebuilding
from workbench.project.drafting import Drafter, DraftKind
from workbench.project.locks import check_no_window
from workbench.project.processes import lower_priority
from workbench.text import tags
from workbench.text.languages import language_pair
from workbench.text.wording import counted

app = typer.Typer(
    help="Translate a book with an engine that learns from you. With no command, or with only a "
    "project, opens the window.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
corpus_app = typer.Typer(help="Manage the baseline text that the engine starts from.")
app.add_typer(corpus_app, name="corpus")

ProjectPath = Annotated[Path, Argument(metavar="PROJECT", help="The project file.")]
From = Annotated[str, Option("--from", metavar="CODE", help="The source language, such as en.")]
To = Annotated[str, Option("--to", metavar="CODE", help="The target language, such as ps.")]
Draft = Annotated[DraftKind, Option(help="best prefers your own exact match to the engine's.")]
_CONFLICTS_SHOWN = 20


def _print_version(wanted: bool) -> None:
    if wanted:
        print(metadata.version("translation-workbench"))
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool, Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    pass


@app.command("open")
def open_project(
    context: typer.Context, project: Annotated[Path | None, Argument()] = None
) -> None:
    """Open the window, on a project if one is given."""
    raise typer.Exit(context.obj(project))


@app.command()
def sample(context: typer.Context) -> None:
    """Open the window on the sample project."""
    raise typer.Exit(context.obj(sample=True))


@app.command()
def new(
    project: ProjectPath,
    source: From,
    target: To,
    documents: Annotated[list[Path] | None, Argument(metavar="[DOCUMENT]...")] = None,
) -> None:
    """Create a project, with the documents to translate."""
    languages = language_pair(source, target)
    with progress_bar("Importing"):
        imported = importing.new_project(project, languages, documents or [])
    say(f"Created “{project}”: {languages.source.name} to {languages.target.name}.")
    _report(imported)


@app.command()
def add(
    project: ProjectPath, documents: Annotated[list[Path], Argument(metavar="DOCUMENT...")]
) -> None:
    """Add documents to translate: DOCX, text, or bilingual TSV or TMX."""
    with Project(project) as opened, progress_bar("Importing"):
        imported = importing.add_documents(opened, documents)
    _report(imported)


@app.command()
def remove(project: ProjectPath, name: Annotated[str, Argument(metavar="NAME")]) -> None:
    """Take a document out. Its translations come back if it is added again."""
    with Project(project) as opened:
        check_no_window(opened)
        opened.remove_document(_find(name, {each.name: each.id for each in opened.documents()}))


@corpus_app.command("add")
def add_corpus(
    project: ProjectPath, files: Annotated[list[Path], Argument(metavar="FILE...")]
) -> None:
    """Add baseline text from TSV or TMX: a subcorpus for each file, named after it."""
    with Project(project) as opened, progress_bar("Importing"):
        imported = importing.add_corpora(opened, files)
    _report(imported)


@corpus_app.command("remove")
def remove_corpus(project: ProjectPath, name: Annotated[str, Argument(metavar="NAME")]) -> None:
    """Take a subcorpus out. The engine forgets it at the next rebuild."""
    with Project(project) as opened:
        opened.remove_corpus(_find(name, {each.name: each.id for each in opened.corpora()}))


@app.command()
def rebuild(
    project: ProjectPath,
    thorough: Annotated[bool, Option("--thorough", help="Align and tune for longer.")] = False,
) -> None:
    """Build a new engine from the baseline and every confirmed segment."""
    lower_priority()
    with Project(project) as opened, progress_bar("Starting") as show:
        build = rebuilding.rebuild(opened, lambda progress: show(*progress), thorough=thorough)
    say(
        f"Built in {build.seconds:.0f} s from {counted(build.baseline_pairs, 'baseline pair')} "
        f"and {counted(build.project_pairs, 'confirmed pair')}."
    )


@app.command()
def translate(project: ProjectPath, draft: Draft = DraftKind.BEST) -> None:
    """Translate standard input: a line in, a line out. Builds the engine if there is none."""
    with Project(project) as opened:
        drafter = Drafter(opened)
        if drafter.build is None:
            with progress_bar("Starting") as show:
                rebuilding.build_if_missing(opened, lambda progress: show(*progress))
            drafter.refresh()
        # A bar would overwrite what is being typed, or the drafts as they are shown.
        watched = sys.stderr.isatty() and not sys.stdin.isatty() and not sys.stdout.isatty()
        with progress_bar("Translating") if watched else nullcontext(lambda *_: None) as show:
            for number, line in enumerate(input_lines(), 1):
                print(drafter.draft_line(line, draft), flush=True)
                show(f"Translated {counted(number, 'line')}", None)


@app.command()
def export(project: ProjectPath, out: Annotated[Path, Argument(metavar="OUT")]) -> None:
    """Write the translation. OUT is a .docx, .txt, .tsv or .tmx file, or a folder."""
    with Project(project) as opened, progress_bar("Exporting"):
        exported = exporting.export(opened, out)
    for path in exported.paths:
        say(f"Wrote “{path}”.")
    say(exported.summary)


@app.command()
def merge(
    project: ProjectPath,
    file: Annotated[Path, Argument(metavar="FILE")],
    prefer: Annotated[
        merging.Prefer | None, Option(help="Whose text stands where the two differ.")
    ] = None,
) -> None:
    """Take translations from a bilingual TSV or TMX file, and confirm them."""
    with Project(project) as opened:
        check_no_window(opened)
        plan = merging.plan_merge(opened, file)
        for notice in plan.notices:
            say(notice)
        if plan.conflicts and prefer is None:
            for segment, target in plan.conflicts[:_CONFLICTS_SHOWN]:
                say(f"Segment {segment.number}: {tags.shown(segment.source)}")
                say(f"  project: {tags.shown(segment.target)}\n  file:    {tags.shown(target)}")
            raise WorkbenchError(
                f"The file conflicts with {counted(len(plan.conflicts), 'segment')}, so nothing "
                "was changed. Run again with --prefer file or --prefer project."
            )
        taken = merging.apply_merge(opened, plan, prefer or merging.Prefer.PROJECT)
    say(f"Confirmed {counted(taken, 'segment')}.")


@app.command()
def replay(
    folder: Annotated[
        Path, Argument(metavar="FOLDER", help="Holds baseline/*.tsv and book/NN.tsv.")
    ],
    source: From,
    target: To,
    out: Annotated[Path, Option(metavar="DIR", help="Where to write each chunk's drafts.")],
    chunks: Annotated[str, Option(metavar="1,7", help="The chunks to draft; all by default.")] = "",
    frozen: Annotated[
        bool, Option("--frozen", help="Draft a whole chunk before confirming any of it.")
    ] = False,
    draft: Draft = DraftKind.BEST,
) -> None:
    """Play a translator through a finished book, and score the drafts."""
    from workbench.project import replaying  # loads sacrebleu, which no other command needs

    numbers = chunks.replace(",", " ").split()
    if not all(map(str.isdecimal, numbers)):
        raise WorkbenchError(f"--chunks takes numbers with commas between, not “{chunks}”.")
    languages = language_pair(source, target)
    plan = replaying.Replay(folder, languages, out, list(map(int, numbers)), frozen, draft)
    with progress_bar("Importing") as show:
        for chunk, segments, bleu, chrf in replaying.replay(plan, show):
            print(
                f"chunk {chunk}\tsegments {segments}\tBLEU {bleu:.2f}\tchrF {chrf:.2f}", flush=True
            )


def _find(name: str, ids: Mapping[str, int]) -> int:
    if name not in ids:
        raise WorkbenchError(f"The project has no “{name}”. It has: {', '.join(ids) or 'none'}.")
    return ids[name]


def _report(imported: Iterable[importing.Imported]) -> None:
    for name, summary, notices in imported:
        say(f"{name}: {summary}.")
        for notice in notices:
            say(f"  {notice}")
