"""The record of each finished build."""

import json

from workbench.store.connection import Connection
from workbench.store.records import Build

_SELECT = """SELECT id, token, finished_at, seconds, last_revision, corpus_ids, baseline_pairs,
    project_pairs, tuning_pairs, tuning_bleu FROM builds"""


class Builds:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def all(self) -> list[Build]:
        return self._read(f"{_SELECT} ORDER BY id")

    def latest(self) -> Build | None:
        return next(iter(self._read(f"{_SELECT} ORDER BY id DESC LIMIT 1")), None)

    def add(self, **fields: object) -> Build:
        """Record a build, given each field of `Build` but its id and time."""
        with self._connection.transaction() as db:
            build_id = db.table("builds").insert(fields).last_pk
            return self._read(f"{_SELECT} WHERE id = ?", build_id)[0]

    def _read(self, sql: str, *parameters: object) -> list[Build]:
        return [
            Build(id_, int(token), at, seconds, revision, tuple(json.loads(corpora)), *counts)
            for id_, token, at, seconds, revision, corpora, *counts in (
                self._connection.rows(sql, *parameters)
            )
        ]
