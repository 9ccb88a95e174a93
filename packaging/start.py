"""Run from a checkout with nothing but Python: installs what is needed into .venv, then starts.

python3 packaging/start.py          open the sample project
python3 packaging/start.py test     run the tests; further arguments go to pytest
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]
ENVIRONMENT = CHECKOUT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
# Without Qt's system libraries pytest dies with a traceback; this names the packages instead.
CHECK_QT = """
from workbench.errors import WorkbenchError
from workbench.ui.display import check_display
try:
    check_display()
except WorkbenchError as error:
    raise SystemExit(error)
"""


def install(extras: str) -> None:
    """Only the first time, and after pyproject.toml changes, so later starts need no network."""
    wanted = hashlib.sha256((CHECKOUT / "pyproject.toml").read_bytes()).hexdigest()[:12]
    stamp = ENVIRONMENT / f"installed{extras}-{wanted}"
    if stamp.exists():
        return
    print("Installing into .venv. This takes a minute or two, once.", file=sys.stderr)
    if not any(ENVIRONMENT.glob("*/pip*")):
        venv.create(ENVIRONMENT, with_pip=True, symlinks=sys.platform != "win32")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "--editable", f".{extras}"], cwd=CHECKOUT, check=True)
    stamp.touch()


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this script is how an older Python finds out)
        sys.exit("Translation Workbench needs Python 3.11 or later.")
    testing = arguments[:1] == ["test"]
    try:
        install("[test]" if testing else "")
    except subprocess.CalledProcessError:
        sys.exit(
            "The install failed. It needs the network this once and, on Debian or Ubuntu, "
            "the python3-venv package."
        )
    if testing:
        offscreen = {"QT_QPA_PLATFORM": "offscreen", **os.environ}
        failed = subprocess.call([PYTHON, "-c", CHECK_QT], env=offscreen)
        return failed or subprocess.call([PYTHON, "-m", "pytest", *arguments[1:]], cwd=CHECKOUT)
    return subprocess.call([PYTHON, "-m", "workbench", *(arguments or ["sample"])])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
