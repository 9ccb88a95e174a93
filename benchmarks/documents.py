"""Importing and exporting a document through the commands, with each word made Arabic script.

python benchmarks/documents.py MANUAL.docx [KEEP_EXPORT_AS.docx]
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from measuring import WORKBENCH, measure

PSEUDO = str.maketrans("abcdefghijklmnopqrstuvwxyz", "ابچدېفګهیجکلمنوپقرستۍښږخيز")

if __name__ == "__main__":
    document = Path(sys.argv[1])
    with TemporaryDirectory() as name:
        project, rows = Path(name, "p.workbench"), Path(name, "rows.tsv")
        out = Path(sys.argv[2]) if sys.argv[2:] else Path(name, f"out{document.suffix}")
        print(f"start-up  {measure(*WORKBENCH, '--version')}")
        print(f"new       {measure(*WORKBENCH, 'new', project, '--from=en', '--to=ps', document)}")
        measure(*WORKBENCH, "export", project, rows)
        sources = rows.read_bytes().decode().split("\t\n")[:-1]
        rows.write_bytes("".join(f"{s}\t{s.lower().translate(PSEUDO)}\n" for s in sources).encode())
        print(f"merge     {measure(*WORKBENCH, 'merge', project, rows)}: {len(sources):,} segments")
        print(f"export    {measure(*WORKBENCH, 'export', project, out)}")
