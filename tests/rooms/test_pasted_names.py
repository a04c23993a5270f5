import pytest

from kortbord.protocol.errors import BadRequest
from kortbord.protocol.rooms import AddMembers
from kortbord.rooms import membership
from kortbord.rooms.pasted_names import read_names
from kortbord.rooms.room import Room


@pytest.mark.parametrize(
    "pasted",
    [
        "Åse Berg\nPer Ås",
        "\ufeffÅse Berg\r\n\r\n  Per\u00a0Ås  \r\n",
        "Åse Berg\rPer Ås",
        "A\u030ase Berg\u2028Per Ås\n\u200b\n",
        "1. Åse Berg\n2) Per Ås",
        "- Åse Berg\n• Per Ås",
        "Åse\tBerg\t\nPer\tÅs\t\n\t\t\n",
        "Nr\tFornavn\tEtternavn\n1\tÅse\tBerg\n2\tPer\tÅs",
        "#\tNamn\tE-post\n1\tÅse Berg\tase@example.org\n2\tPer Ås\tper@example.org",
        '"Åse Berg"\t2014-03-01\n"Per Ås"\t2014-11-20',
        "Elev\tKlasse\nÅse Berg\t7B\nPer Ås\t7B",
        "Navn;Klasse\nÅse Berg;7\nPer Ås;7",
        '"Åse","Berg"\nPer,Ås,',
    ],
)
def test_a_list_as_people_paste_it_reads_as_a_clean_one(pasted):
    assert read_names(pasted, 24) == ["Åse Berg", "Per Ås"]


def test_a_line_that_cannot_be_a_name_is_named():
    with pytest.raises(BadRequest, match=r"Line 3, .xxx.*: A name can have at most 24 letters"):
        read_names("Åse\n\n" + "x" * 25, 24)
    with pytest.raises(BadRequest, match="Type a name"):
        read_names(" \n\t\n", 24)


def test_pasting_again_adds_nobody_but_namesakes_are_two():
    room = Room.new("7B", "teacher", "Lærer")
    for _ in range(2):
        room = membership.after_command(room, room.members[0], AddMembers("Emma\nlærer\nEmma"), 24)
    assert [member.name for member in room.members] == ["Lærer", "Emma", "Emma 2"]
