from pathlib import Path

import pytest
from django.core.management import CommandError

from engine.names.people import player_name
from gamemaster.moving_in.encodings import decode

HERE = Path(__file__).parent
mswl = pytest.mark.parametrize("rules", ["mswl"])


def text_of(data):
    return decode({"squads": data}).texts["squads"]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", ["José Núñez", "Søren", "Seán O’Brien", "£500", "Þór", "Plain"])
@pytest.mark.parametrize("plain_rows", [0, 30_000])
def test_accents_survive_each_encoding_wherever_they_first_come(encoding, name, plain_rows):
    text = "club\r\n" + "Bala Town\r\n" * plain_rows + name
    assert text_of(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1252", "Müller,Åkesson"),
        ("cp1252", "Ayr Café,José Núñez"),
        ("cp1250", "Luka Modrić,Ivan Perišić"),
        ("cp1250", "Szőke Győző,Puskás"),
        ("cp1251", "Иван Петров"),
        ("cp1254", "Çağlar Söyüncü,Barış Yılmaz"),
        ("mac-roman", "Müller,José"),
    ],
)
def test_the_encoding_is_guessed_from_a_few_names(encoding, names):
    decoded = decode({"squads": f"club,name\nBala Town,{names}\n".encode(encoding)})
    assert (decoded.encoding, decoded.affected) == (encoding, names.split(","))


@pytest.mark.parametrize("first", range(0, 10_000, 1000))
def test_a_leagues_mix_of_western_names_is_not_taken_for_hungarian(first):
    names = "\n".join(player_name(number)[0] for number in range(first, first + 400))
    data = names.encode("cp1252", "replace")
    assert text_of(data) == data.decode("cp1252")


def test_files_that_are_not_unicode_share_the_first_ones_encoding():
    files = {"squads": "Michał".encode("cp1250"), "clubs": "Ełk".encode("cp1250")}
    decoded = decode(files | {"honours": "Ełk,Þór".encode()})
    assert list(decoded.texts.values()) == ["Michał", "Ełk", "Ełk,Þór"]
    assert decoded.affected == ["Michał", "Ełk"]


@mswl
@pytest.mark.parametrize(
    ("encoding", "label", "names"),
    [
        ("cp1250", "Windows-1250", ["Michał Kędzierski", "Jiří Dvořák"]),
        ("mac-roman", "Mac Roman", ["Andrés Ibáñez", "Björn Müller"]),
    ],
)
def test_the_command_names_its_guess_and_the_names_affected(move_in, encoding, label, names):
    game = move_in(squads=(HERE / f"mswl-squads-{encoding}.csv").read_bytes())
    assert game.players.filter(name__in=names).count() == 2
    assert f"({label}). Check these names: {', '.join(names)}." in game.said


@mswl
def test_the_command_takes_an_encoding_and_is_silent_about_unicode(move_in, squads):
    assert "read as" not in move_in(squads=squads).said
    greek = "\n".join(map(",".join, squads)).replace("José Núñez", "Νίκος").replace("é", "e")
    game = move_in("--encoding=Windows-1253", squads=greek.encode("cp1253"))
    assert game.players.get(number=1).name == "Νίκος 100"
    with pytest.raises(CommandError, match=r"invalid choice.*cp1250"):
        move_in("--encoding=klingon", squads=squads)
