-- Format 1 of the library, to which the other files add. Dates are YYYY-MM-DD, or '' when unknown.

-- The law, which is the truth. Rows of articles and decisions are never edited
-- and their ids are never reused, so an index entry cannot go stale.

CREATE TABLE sources (
	position INTEGER PRIMARY KEY,
	name     TEXT NOT NULL UNIQUE
) STRICT;

CREATE TABLE feeds (
	source     TEXT PRIMARY KEY,
	current_at INTEGER NOT NULL, -- Unix time, or 0
	cursor     TEXT NOT NULL
) STRICT;

CREATE TABLE texts (
	id       INTEGER PRIMARY KEY AUTOINCREMENT,
	text_id  TEXT NOT NULL UNIQUE,
	title    TEXT NOT NULL DEFAULT '',
	as_of    TEXT NOT NULL DEFAULT '',
	source   TEXT NOT NULL DEFAULT '',
	articles INTEGER NOT NULL DEFAULT 0,
	versions INTEGER NOT NULL DEFAULT 0,
	history  INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE sections (
	id   INTEGER PRIMARY KEY AUTOINCREMENT,
	text INTEGER NOT NULL,
	path TEXT NOT NULL -- a JSON array of headings
) STRICT;
CREATE INDEX sections_by_text ON sections (text);

CREATE TABLE articles (
	id         INTEGER PRIMARY KEY AUTOINCREMENT,
	text       INTEGER NOT NULL,
	position   INTEGER NOT NULL, -- reading order within the text
	section    INTEGER NOT NULL,
	key        TEXT NOT NULL, -- law.NumberKey(number)
	number     TEXT NOT NULL,
	legi_id    TEXT NOT NULL,
	valid_from TEXT NOT NULL,
	valid_to   TEXT NOT NULL,
	digest     BLOB NOT NULL,
	nota       TEXT NOT NULL,
	body       TEXT NOT NULL
) STRICT;
CREATE INDEX articles_in_order ON articles (text, position, valid_to);
CREATE INDEX articles_by_key ON articles (text, key, valid_to);
CREATE INDEX articles_by_legi_id ON articles (legi_id) WHERE legi_id != '';

CREATE TABLE decisions (
	id          INTEGER PRIMARY KEY AUTOINCREMENT,
	decision_id TEXT NOT NULL,
	decided     TEXT NOT NULL,
	updated     TEXT NOT NULL,
	published   INTEGER NOT NULL,
	source      TEXT NOT NULL,
	digest      BLOB NOT NULL,
	record      TEXT NOT NULL -- law.Decision in JSON
) STRICT;
CREATE INDEX decisions_by_id ON decisions (decision_id);
CREATE INDEX decisions_by_date ON decisions (decided);

CREATE TABLE decision_keys (
	key      TEXT NOT NULL, -- a docket key or an ECLI
	decision INTEGER NOT NULL,
	PRIMARY KEY (decision, key)
) STRICT, WITHOUT ROWID;
CREATE INDEX decisions_by_key ON decision_keys (key);

CREATE TABLE withdrawals (
	decision_id TEXT PRIMARY KEY,
	day         TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- What is derived from the law, and can be made again from it.

CREATE TABLE derivation (version INTEGER NOT NULL) STRICT;
INSERT INTO derivation VALUES (0);

CREATE TABLE shards (
	name  TEXT PRIMARY KEY,
	kind  TEXT NOT NULL,
	state BLOB NOT NULL
) STRICT;

CREATE TABLE names (
	name TEXT NOT NULL,
	text INTEGER NOT NULL,
	PRIMARY KEY (text, name)
) STRICT, WITHOUT ROWID;
CREATE INDEX texts_by_name ON names (name);

CREATE TABLE links (
	kind    TEXT NOT NULL, -- of the source: 'article' or 'decision'
	source  INTEGER NOT NULL,
	target  TEXT NOT NULL, -- one of names.name
	key     TEXT NOT NULL,
	number  TEXT NOT NULL,
	through TEXT NOT NULL,
	former  INTEGER NOT NULL,
	PRIMARY KEY (kind, source, target, key, through, former)
) STRICT, WITHOUT ROWID;
CREATE INDEX links_by_target ON links (target, key);

CREATE TRIGGER article_removed AFTER DELETE ON articles BEGIN
	DELETE FROM links WHERE kind = 'article' AND source = old.id;
END;

CREATE TRIGGER decision_removed AFTER DELETE ON decisions BEGIN
	DELETE FROM links WHERE kind = 'decision' AND source = old.id;
	DELETE FROM decision_keys WHERE decision = old.id;
END;

PRAGMA user_version = 1;
