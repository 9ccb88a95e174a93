"""The `workbench` command."""

import os


def main() -> None:
    # Before numpy loads: its BLAS threads would spin through start-up and gain us nothing.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Imported here, since every spawned process imports this module and needs none of it.
    from workbench.cli import commands
    from workbench.ui import app

    commands.run(open_window=app.run)


if __name__ == "__main__":
    main()
