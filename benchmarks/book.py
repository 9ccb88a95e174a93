"""Quality and cost through the commands: build on all chunks but the last, and draft the last.

python benchmarks/book.py CORPORA/en-ps [CORPORA/en-fa ...] [--thorough]
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from measuring import WORKBENCH, Book, measure

from workbench.engine.compiling import compile_kernels
from workbench.project.replaying import score


def run(book: Book, project: Path, options: list[str]) -> None:
    *earlier, last = book.files("book")
    sources, references = zip(*book.pairs(last), strict=True)
    source, target = book.languages
    print(book.folder.name)
    new = measure(*WORKBENCH, "new", project, "--from", source.code, "--to", target.code, *earlier)
    print(f"  new         {new}")
    print(f"  corpus add  {measure(*WORKBENCH, 'corpus', 'add', project, *book.files('baseline'))}")
    print(f"  rebuild     {measure(*WORKBENCH, 'rebuild', project, *options)}")
    translate = *WORKBENCH, "translate", project, "--draft", "hierarchical"
    print(f"  one line    {measure(*translate, stdin=sources[0])}")
    drafted = measure(*translate, stdin="\n".join(sources))
    print(f"  translate   {drafted}: {len(sources) / drafted.cpu_seconds:.0f} segments a CPU s")
    result = score(last.stem, drafted.output.removesuffix("\n").split("\n"), references)
    print(f"  BLEU {result.bleu:.1f}, chrF {result.chrf:.1f}", flush=True)


if __name__ == "__main__":
    compile_kernels()
    flags = [argument for argument in sys.argv[1:] if argument.startswith("--")]
    for folder in (argument for argument in sys.argv[1:] if argument not in flags):
        with TemporaryDirectory() as scratch:
            run(Book(Path(folder)), Path(scratch) / "book.workbench", flags)
