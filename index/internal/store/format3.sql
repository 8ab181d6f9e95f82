-- From format 2 to 3: what DILA's archives need.

-- valid_from and valid_to are 9999-12-31 when the day is yet to be fixed.
ALTER TABLE articles ADD COLUMN ending TEXT NOT NULL DEFAULT '';
ALTER TABLE articles ADD COLUMN recorded TEXT NOT NULL DEFAULT ''; -- law.Article.Links: see lineage.go

ALTER TABLE texts ADD COLUMN partial INTEGER NOT NULL DEFAULT 0;
ALTER TABLE texts ADD COLUMN cid TEXT NOT NULL DEFAULT ''; -- its id in the mirrors, if one holds it
ALTER TABLE texts ADD COLUMN next_end TEXT NOT NULL DEFAULT ''; -- the day from which articles must be counted again
CREATE INDEX texts_by_cid ON texts (cid) WHERE cid != '';

CREATE INDEX decisions_by_source ON decisions (source, decided);

-- A mirror is a tree of files that its source changes path by path.
CREATE TABLE mirrors (
	name   TEXT PRIMARY KEY,
	as_of  TEXT NOT NULL,
	passes INTEGER NOT NULL, -- how many archives were applied
	cursor TEXT NOT NULL
) STRICT;

CREATE TABLE folders (
	id     INTEGER PRIMARY KEY AUTOINCREMENT,
	mirror TEXT NOT NULL,
	path   TEXT NOT NULL,
	cid    TEXT NOT NULL, -- '' for decisions
	title  TEXT NOT NULL,
	UNIQUE (mirror, path)
) STRICT;
CREATE INDEX folders_by_cid ON folders (cid);

-- An article's file holds the digest of its row in articles. While another version
-- prevails over it, it holds the article itself instead, so that it can come back.
CREATE TABLE files (
	folder  INTEGER NOT NULL,
	name    TEXT NOT NULL,
	stamp   INTEGER NOT NULL, -- Unix time
	pass    INTEGER NOT NULL,
	digest  BLOB, -- of an article
	content BLOB, -- law.Article in packed JSON, or a table of contents
	PRIMARY KEY (folder, name)
) STRICT, WITHOUT ROWID;

-- Derived. A third kind of link, 'concordance', leads from an article to its other number.
DELETE FROM links;
ALTER TABLE links ADD COLUMN ended INTEGER NOT NULL DEFAULT 0; -- the citing version has an end
DROP INDEX links_by_target;
CREATE INDEX links_by_target ON links (target, key, ended);

DROP TRIGGER article_removed;
CREATE TRIGGER article_removed AFTER DELETE ON articles BEGIN
	DELETE FROM links WHERE kind IN ('article', 'concordance') AND source = old.id;
END;

UPDATE derivation SET version = 0;

PRAGMA user_version = 3;
