-- A small project as format 1 stores it. Never edit this: every later release must open it.
BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'workbench','1','2027-01-02 12:08:40.240550+00:00');
CREATE TABLE builds (
    id INTEGER PRIMARY KEY,
    token INTEGER NOT NULL,
    finished_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    seconds REAL NOT NULL,
    last_revision INTEGER NOT NULL,
    corpus_ids TEXT NOT NULL,
    baseline_pairs INTEGER NOT NULL,
    project_pairs INTEGER NOT NULL,
    tuning_pairs INTEGER NOT NULL,
    tuning_bleu REAL
);
INSERT INTO "builds" VALUES(1,1,'2027-01-02T12:08:40Z',1.5,0,'[1]',1,0,0,12.5);
CREATE TABLE chunks (
    id INTEGER PRIMARY KEY,
    document_id INTEGER NOT NULL REFERENCES documents,
    title TEXT NOT NULL
);
INSERT INTO "chunks" VALUES(1,1,'Name Date.');
CREATE TABLE corpora (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE,
    path TEXT NOT NULL,
    pairs INTEGER NOT NULL
);
INSERT INTO "corpora" VALUES(1,'words','/books/words.tsv',1);
CREATE TABLE documents (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    path TEXT NOT NULL,
    removed INTEGER NOT NULL DEFAULT 0,
    data BLOB NOT NULL
);
INSERT INTO "documents" VALUES(1,'manual.txt','/books/manual.txt',0,X'312E204E616D6509446174652E204F70656E207468652076616C76652E0A0A436C6F73652069742E0A');
CREATE TABLE pairs (
    id INTEGER PRIMARY KEY,
    corpus_id INTEGER NOT NULL REFERENCES corpora ON DELETE CASCADE,
    source TEXT NOT NULL,
    target TEXT NOT NULL
);
INSERT INTO "pairs" VALUES(1,1,'water','اوبه');
CREATE TABLE revisions (
    id INTEGER PRIMARY KEY,
    segment_id INTEGER NOT NULL REFERENCES segments,
    target TEXT NOT NULL,
    state TEXT NOT NULL,
    origin TEXT NOT NULL,
    first_draft TEXT NOT NULL,
    seconds REAL NOT NULL,
    saved_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ'))
);
INSERT INTO "revisions" VALUES(1,1,'نوم','edited','typed','draft',2.0,'2027-01-02T12:08:40Z');
INSERT INTO "revisions" VALUES(2,1,'نوم﷐1﷑نېټه.','confirmed','typed','draft',3.0,'2027-01-02T12:08:40Z');
INSERT INTO "revisions" VALUES(3,2,'والو','edited','typed','',0.0,'2027-01-02T12:08:40Z');
CREATE TABLE segments (
    id INTEGER PRIMARY KEY,
    chunk_id INTEGER NOT NULL REFERENCES chunks,
    number INTEGER NOT NULL,
    state TEXT NOT NULL DEFAULT 'empty',
    revision_id INTEGER REFERENCES revisions,
    build_id INTEGER REFERENCES builds,
    paragraph INTEGER NOT NULL,
    heading INTEGER NOT NULL,
    source TEXT NOT NULL,
    target TEXT NOT NULL DEFAULT '',
    draft TEXT NOT NULL DEFAULT '',
    anchor TEXT NOT NULL
);
INSERT INTO "segments" VALUES(1,1,1,'confirmed',2,1,0,0,'Name﷐1﷑Date.','نوم﷐1﷑نېټه.','draft','["1",3,13]');
INSERT INTO "segments" VALUES(2,1,2,'edited',3,NULL,0,0,'Open the valve.','والو','','["1",14,29]');
INSERT INTO "segments" VALUES(3,1,3,'draft',NULL,1,1,0,'Close it.','','بند','["3",0,9]');
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('source_language','en');
INSERT INTO "settings" VALUES('target_language','ps');
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE INDEX segments_by_chunk ON segments (chunk_id, state);
CREATE INDEX confirmed_by_revision ON segments (revision_id) WHERE state = 'confirmed';
CREATE INDEX confirmed_by_source ON segments (source) WHERE state = 'confirmed';
CREATE INDEX revisions_by_segment ON revisions (segment_id);
CREATE INDEX pairs_by_corpus ON pairs (corpus_id);
CREATE VIEW current_segments AS
    SELECT segments.*, chunks.document_id
    FROM segments
    JOIN chunks ON chunks.id = segments.chunk_id
    JOIN documents ON documents.id = chunks.document_id
    WHERE NOT documents.removed;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('corpora',1);
COMMIT;
PRAGMA application_id = 1415004721;
PRAGMA user_version = 1;
