-- Users and chats that an operator has shut out.
CREATE TABLE bans (
    id        INTEGER PRIMARY KEY,
    banned_at REAL NOT NULL
);

-- Groups that have become supergroups. ALLOWED_CHATS may still name them by the old id.
CREATE TABLE upgrades (
    old_id INTEGER PRIMARY KEY,
    new_id INTEGER NOT NULL
);

-- What the bot has learnt or said, and need not learn or say again for a while.
CREATE TABLE memos (
    name       TEXT PRIMARY KEY,
    kept_until REAL NOT NULL
) WITHOUT ROWID;

-- An announcement lives until every chat has had it.
CREATE TABLE announcements (
    id        INTEGER PRIMARY KEY,
    author_id INTEGER NOT NULL,
    text      TEXT NOT NULL
);
CREATE TABLE addressees (
    announcement_id INTEGER NOT NULL REFERENCES announcements ON DELETE CASCADE,
    chat_id         INTEGER NOT NULL,
    thread_id       INTEGER,
    post_id         INTEGER,
    reached         INTEGER,  -- NULL until it has been tried
    PRIMARY KEY (announcement_id, chat_id)
) WITHOUT ROWID;

CREATE INDEX matches_by_start ON matches (started_at);
