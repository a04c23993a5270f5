"""The database, in which every table is a numbered log of entries."""

from kortbord.server.storage.database import open_database
from kortbord.server.storage.errors import Conflict, StorageError
from kortbord.server.storage.store import Extra, Row, Store

__all__ = ["Conflict", "Extra", "Row", "StorageError", "Store", "open_database"]
