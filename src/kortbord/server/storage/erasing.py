"""Taking somebody's name out of a table's log. The call blocks, so run it in a `Store`."""

from collections.abc import Callable

from msgspec.structs import replace
from sqlalchemy import Connection, or_, select, update

from kortbord.server.storage.schema import entries
from kortbord.table.departures import with_names_erased
from kortbord.table.entries import Entry, Person
from kortbord.table.names import ERASED_NAME


def erase_names(connection: Connection, code: str, is_own: Callable[[Person], bool]) -> None:
    """Replace, in every entry, the names of the people for whom `is_own` has ever held."""
    names_somebody = or_(*map(entries.c.body.contains, ('"setup":{', '"notices":[')))
    query = select(entries.c.version, entries.c.body).where(entries.c.code == code, names_somebody)
    log = {version: Entry.from_json(body) for version, body in connection.execute(query)}
    people = [person for entry in log.values() if entry.setup for person in entry.setup.people]
    ids = {person.id for person in people if is_own(person)}
    names = {person.name for person in people if person.id in ids}
    for version, entry in log.items():
        notices = (
            replace(it, name=ERASED_NAME) if it.name in names else it for it in entry.notices
        )
        setup = entry.setup and with_names_erased(entry.setup, ids, names)
        if (erased := replace(entry, setup=setup, notices=tuple(notices))) != entry:
            this_entry = entries.c.code == code, entries.c.version == version
            connection.execute(update(entries).where(*this_entry).values(body=erased.to_json()))
