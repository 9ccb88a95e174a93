import subprocess
import sys

from workbench.project.sample import sample_manual

MODULE = (sys.executable, "-m", "workbench")


def workbench(*arguments, cwd, stdin=b"", program=MODULE, fails=False, env=None):
    """Runs a command as a user would. Returns its output and its messages."""
    done = subprocess.run(
        [*program, *map(str, arguments)], cwd=cwd, input=stdin, capture_output=True, env=env
    )
    messages = done.stderr.decode()
    assert bool(done.returncode) == fails, messages
    assert "Traceback" not in messages
    return done.stdout.decode(), messages


def save_rows(path, units):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes("".join(f"{unit.source}\t{unit.target}\n" for unit in units).encode())


def run_the_loop(folder, **how):
    """Draft, post-edit, rebuild and export, checking that the rebuild helps."""
    units = sample_manual()
    baseline, edited, unseen = units[:38], units[38:150], units[150:]
    (folder / "manual.txt").write_text("\n\n".join(unit.source for unit in units[38:]), "utf-8")
    save_rows(folder / "safety.tsv", baseline)
    save_rows(folder / "edits.tsv", edited)

    def run(*arguments, **more):
        return workbench(*arguments, cwd=folder, **how, **more)

    def words_right():
        drafts, _ = run(
            "translate", "p.workbench", stdin="\n".join(u.source for u in unseen).encode()
        )
        pairs = zip(drafts.splitlines(), unseen, strict=True)
        return sum(len(set(draft.split()) & set(unit.target.split())) for draft, unit in pairs)

    run("new", "p.workbench", "--from", "en", "--to", "ps", "manual.txt")
    run("corpus", "add", "p.workbench", "safety.tsv")
    before = words_right()
    run("merge", "p.workbench", "edits.tsv")
    assert "Tuning" in run("rebuild", "p.workbench")[1]
    assert words_right() > 1.2 * before
    assert "Unfinished" in run("export", "p.workbench", "out.docx")[1]
    run("export", "p.workbench", "out.txt")
    exported = (folder / "out.txt").read_text("utf-8")
    assert all(unit.target in exported for unit in edited)
