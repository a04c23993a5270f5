"""The database: its schema, its commits, and its backups."""

import asyncio
import sqlite3
from contextlib import closing

import psycopg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event

from kortbord.server.storage import (
    Conflict,
    Row,
    StorageError,
    Store,
    documents,
    idleness,
    open_database,
)
from kortbord.server.storage.backup import back_up
from kortbord.server.storage.documents import Document
from kortbord.server.storage.schema import metadata


@pytest.fixture
def path(tmp_path):
    return tmp_path / "spill på 100% ?.db"


@pytest.fixture
def engine(path):
    engine = open_database(path)
    yield engine
    engine.dispose()


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def any_engine(request, path):
    is_sqlite = request.param == "sqlite"
    engine = open_database(
        path if is_sqlite else request.getfixturevalue("postgres").new_database()
    )
    yield engine
    engine.dispose()


def with_store(engine, work):
    async def run():
        store = Store(engine)
        try:
            return await work(store)
        finally:
            await store.close()

    return asyncio.run(run())


def append_all(store, rows):
    return asyncio.gather(*map(store.append, rows), return_exceptions=True)


def test_the_migrations_give_the_declared_schema(any_engine):
    with any_engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_sqlite_commits_are_durable(engine):
    with engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1


def test_entries_from_many_tables_share_a_commit(any_engine):
    commits = []
    event.listen(any_engine, "commit", commits.append)
    rows = [Row(f"T{number}", 1, 0, "{}") for number in range(100)]
    assert with_store(any_engine, lambda store: append_all(store, rows)) == [None] * 100
    assert len(commits) == 1


def test_more_entries_than_one_statement_holds_are_all_saved(any_engine):
    codes = [f"T{number}" for number in range(450)]

    async def work(store):
        await append_all(store, [Row(code, 1, 0, "{}") for code in codes])
        return await store.latest_versions(codes)

    assert with_store(any_engine, work) == dict.fromkeys(codes, 1)


def test_a_transaction_after_a_move_is_still_all_or_nothing(any_engine):
    def save_and_fail(connection):
        documents.save(connection, Document("pad", "a", 1, 5, "half"))
        raise ZeroDivisionError

    async def work(store):
        for version in (1, 2):
            await store.append(Row("A", version, 0, ""))
        with pytest.raises(ZeroDivisionError):
            await store.write(save_and_fail)
        return await store.load("A"), await store.read(lambda it: documents.load(it, "pad", "a"))

    assert with_store(any_engine, work) == ([(1, ""), (2, "")], None)


@pytest.mark.parametrize("version", [1, 2])
def test_a_conflict_fails_its_own_table_alone(any_engine, version):
    async def work(store):
        await store.append(Row("A", version, 0, "først 🂡"))
        rows = [Row(code, version, 0, code.lower()) for code in "BAC"]
        return await append_all(store, rows), [await store.load(code) for code in "ABC"]

    outcomes, logs = with_store(any_engine, work)
    assert [type(it) for it in outcomes] == [type(None), Conflict, type(None)]
    assert logs == [[(version, body)] for body in ("først 🂡", "b", "c")]


def test_only_what_is_still_idle_is_deleted_and_with_all_its_entries(any_engine):
    category, codes = idleness.UNFINISHED_TABLES, ["OLD", "VISITED", "OVER"]

    def expire(connection):
        idleness.stamp_some(connection, category, now=10)
        idleness.stamp_some(connection, idleness.FINISHED_TABLES, now=10)
        assert idleness.find_idle(connection, category, before=10) == []
        found = idleness.find_idle(connection, category, before=11)
        idleness.note_visits(connection, category, ["VISITED"])
        return sorted(found), idleness.delete_idle(connection, category, 11, found)

    async def work(store):
        await append_all(store, [Row(code, 1, 0, "") for code in codes])
        await append_all(store, [Row(code, 2, 0, "", code == "OVER") for code in codes])
        return *await store.write(expire), [len(await store.load(code)) for code in codes]

    assert with_store(any_engine, work) == (["OLD", "VISITED"], ["OLD"], [0, 2, 2])


def test_the_uptime_never_goes_back(any_engine):
    with any_engine.begin() as connection:
        assert [idleness.advance_uptime(connection, to) for to in (0, 70, 30)] == [0, 70, 70]


def test_a_paper_is_replaced_only_by_its_next_version(any_engine):
    async def work(store):
        async def save(version, body):
            return await store.write(
                lambda it: documents.save(it, Document("pad", "a", version, 5, body))
            )

        await save(1, "first")
        await save(2, "second")
        for version in (1, 2, 4):
            with pytest.raises(Conflict):
                await save(version, "late")
        return await store.read(lambda connection: documents.load(connection, "pad", "a"))

    assert with_store(any_engine, work) == Document("pad", "a", 2, 5, "second")


def test_a_locked_database_is_refused_without_stopping_the_event_loop(path, monkeypatch):
    monkeypatch.setattr("kortbord.server.storage.database._LOCK_WAIT_SECONDS", 0.05)

    async def work(store):
        with closing(sqlite3.connect(path)) as other:
            other.execute("BEGIN IMMEDIATE")
            saving = asyncio.create_task(store.append(Row("A", 1, 0, "0 lay KH as 7")))
            assert await store.load("A") == []
            with pytest.raises(StorageError) as failure:
                await saving
        return str(failure.value)

    assert with_store(open_database(path), work) == "The database failed: database is locked."


def test_a_newer_database_is_left_alone(engine, path):
    with engine.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StorageError, match="made by a newer Kortbord"):
        open_database(path)


def test_a_file_that_is_no_database_is_named_and_left_alone(path):
    path.write_text("A shopping list. " * 100)
    with pytest.raises(StorageError, match=r"\.db cannot be opened.*not a database"):
        open_database(path)
    assert path.read_text() == "A shopping list. " * 100


@pytest.mark.parametrize("url", ["nonsense", "nosuchdb://user:hunter2@/games", "sqlite://"])
def test_a_bad_url_is_refused_without_its_password(url):
    with pytest.raises(StorageError, match="database URL") as failure:
        open_database(url)
    assert "hunter2" not in str(failure.value)


def test_a_backup_never_replaces_a_file_nor_leaves_half_of_one(engine, path, tmp_path):
    kept, new = tmp_path / "kept.txt", tmp_path / "new.db"
    kept.write_text("A shopping list. " * 100)
    for source, copy, cause in [
        (path, kept, "exists"),
        (kept, new, "not a database"),
        (tmp_path / "missing.db", new, "no saved games"),
    ]:
        with pytest.raises(StorageError, match=cause):
            back_up(source, copy)
    assert kept.read_text() == "A shopping list. " * 100
    assert not new.exists()


@pytest.mark.postgres
def test_a_node_that_freezes_in_a_commit_does_not_hold_up_the_others(postgres, monkeypatch):
    url = postgres.new_database()
    survivor = open_database(url)
    monkeypatch.setattr("kortbord.server.storage.database._IDLE_MILLISECONDS", 500)
    frozen = open_database(url)
    monkeypatch.undo()
    with frozen.connect() as connection:
        connection.exec_driver_sql("INSERT INTO entries VALUES ('A', 1, 0, 'never committed')")
        assert with_store(survivor, lambda store: append_all(store, [Row("A", 1, 0, "")])) == [None]
        connection.invalidate()
    frozen.dispose()


@pytest.mark.postgres
def test_a_sql_ascii_database_keeps_any_text(postgres):
    url = postgres.new_database()
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute("CREATE DATABASE plain ENCODING 'SQL_ASCII' TEMPLATE template0")

    async def work(store):
        await store.append(Row("A", 1, 0, "Åse 🂡"))
        return await store.load("A")

    assert with_store(open_database(f"{url.rpartition('/')[0]}/plain"), work) == [(1, "Åse 🂡")]


@pytest.mark.postgres
def test_the_first_write_and_read_succeed_after_postgresql_ends_every_session(postgres):
    url = postgres.new_database()

    def end_sessions():
        with psycopg.connect(url) as connection:
            ended = connection.execute(
                "SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity"
                " WHERE datname = current_database() AND pid <> pg_backend_pid()"
            )
            assert (True,) in ended.fetchall()

    async def work(store):
        for version in (1, 2, 3):
            await store.append(Row("A", version, 0, ""))
            end_sessions()
        return len(await store.load("A"))

    assert with_store(open_database(url), work) == 3
