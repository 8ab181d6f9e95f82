-- From format 1 to 2. The law is compressed, since it is most of the library's size. A row
-- that has packed (a Zstandard frame) leaves body or record empty. Older rows stay as they are.

ALTER TABLE articles ADD COLUMN packed BLOB;
ALTER TABLE decisions ADD COLUMN packed BLOB;

UPDATE derivation SET version = 0;

PRAGMA user_version = 2;
