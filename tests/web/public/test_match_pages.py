import json
import re
import struct
from dataclasses import replace
from io import StringIO
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders
from django.core.management import call_command

from engine.manager.match import Comment
from engine.manager.match.report import Appearance
from gamemaster.controls import advance
from gamemaster.undo import last_played, undo
from leagues.documents import from_data, pack, unpack
from matches import likelihood, previews
from matches.models import Likelihood
from tests.games import play_season, send
from tests.pages import Page, page_url, play_league_match
from web.public.matches.pitch import pitch


@pytest.fixture
def played(game):
    return play_league_match(game)


def replay_with(fixture, change):
    """Store the report of an altered match in place of the real one."""
    rulebook, stored = fixture.game.rulebook, fixture.match
    match = from_data(rulebook.Match, unpack(stored.file))
    report = rulebook.play_match(change(match), match.seed)
    stored.report = pack(report)
    stored.save()
    return report


def test_a_link_preview_has_an_image_from_this_site(client, game):
    address = Page(client.get(game.get_absolute_url())).preview["og:image"]
    image = Path(finders.find(address.removeprefix("http://testserver/static/"))).read_bytes()
    assert image[1:4] == b"PNG" and struct.unpack(">II", image[16:24]) == (1200, 630)


def test_a_report_gives_every_line_of_commentary_and_links_every_player(client, played):
    page = Page(client.get(played.get_absolute_url()))
    assert page.preview["og:title"] == (
        f"{played.home} {played.home_goals}–{played.away_goals} {played.away}"
    )
    for incident in unpack(played.match.report)["incidents"]:
        assert incident["text"] in page.text
    for row in played.appearances.all():
        name = row.player.name.replace("'", "&#x27;")
        assert f'<a href="{row.player.get_absolute_url()}">{name}</a>' in page.html


@pytest.mark.parametrize("rules", ["mswl"])
def test_the_workings_add_up_to_the_area_totals(client, game):
    play_season(game)
    for fixture in game.fixtures.filter(season=1, competition__kind="division"):
        for working in client.get(fixture.get_absolute_url()).context["workings"]:
            *steps, totals = ([level or 0 for level in levels] for _, levels in working["rows"])
            assert [sum(area) for area in zip(*steps, strict=True)] == totals


@pytest.mark.parametrize("rules", ["manager"])
def test_a_managers_comment_stays_text(client, played):
    words = "<script>alert(1)</script> Вперёд!"
    comments = (Comment(when="T>=10", text=words),)
    replay_with(played, lambda match: replace(match, home=replace(match.home, comments=comments)))
    page = Page(client.get(played.get_absolute_url()))
    assert words in page.text
    assert "<script>alert" not in page.html


@pytest.mark.parametrize("rules", ["manager"])
def test_a_match_forfeited_before_kick_off_has_a_report_and_a_replay(client, game, played):
    def five_men(match):
        side = replace(match.home, players=match.home.players[:5], substitutes=(), assistant=True)
        return replace(match, home=replace(side, player_conditionals=()))

    assert replay_with(played, five_men).minutes == 0
    assert "never kicked off" in Page(client.get(played.get_absolute_url())).text
    assert "Ready to kick off" in Page(client.get(page_url("public:replay", game, played))).text


def test_a_long_line_of_players_stands_in_two_rows():
    line = [Appearance(name=f"A {n}", position="DF", minutes=90, endurance=0) for n in range(7)]
    rows = [spot.y for spot in pitch(line, lambda player: "")]
    assert sorted(map(rows.count, set(rows))) == [3, 4]


def test_the_printed_command_plays_the_downloaded_file_again(
    client, game, played, tmp_path, monkeypatch
):
    command = re.search(
        r"farpost match (\S+) --seed (\d+)", Page(client.get(played.get_absolute_url())).text
    )
    download = client.get(page_url("public:match_file", game, played))
    assert download["Content-Disposition"] == f'attachment; filename="{command[1]}"'
    assert json.loads(download.content)["seed"] == int(command[2])
    (tmp_path / command[1]).write_bytes(download.content)
    monkeypatch.chdir(tmp_path)
    call_command(*command[0].split()[1:], stdout=(printed := StringIO()))
    for incident in unpack(played.match.report)["incidents"]:
        assert incident["text"] in " ".join(printed.getvalue().split())


def test_a_gm_may_seal_match_files_until_the_season_ends(client, game, played):
    game.seals_match_files = True
    game.save()
    file = page_url("public:match_file", game, played)
    assert client.get(file).status_code == 403
    assert file not in Page(client.get(played.get_absolute_url())).links
    play_season(game)
    assert client.get(file).status_code == 200


def test_a_replay_starts_with_nothing_given_away(client, game):
    while not (fixture := game.fixtures.filter(home_goals__gt=0).first()):
        advance(game)
    replay = page_url("public:replay", game, fixture)
    incidents = unpack(fixture.match.report)["incidents"]
    start = Page(client.get(replay))
    assert set(re.findall(r"\d+–\d+", f"{start.text} {start.preview}")) == {"0–0"}
    assert not any(incident["text"] in start.text for incident in incidents)

    half = Page(client.get(replay, {"to": 45})).text
    assert all((each["text"] in half) for each in incidents if each["minute"] <= 45)
    assert incidents[-1]["text"] not in half
    assert fixture.score in Page(client.get(replay, {"to": 120})).text


def test_the_way_to_a_replay_gives_no_score(client, game, played):
    listing = page_url("public:replays", game, played.season, played.session)
    home, replays = Page(client.get("/")), Page(client.get(listing))
    assert listing in home.links
    assert page_url("public:replay", game, played) in replays.links
    assert not re.search(r"\d–\d", home.html + replays.html)


def test_the_likelihood_is_worked_out_once_and_not_by_the_report(client, game, played, monkeypatch):
    client.get(played.get_absolute_url())
    assert not Likelihood.objects.exists()
    card = client.get(page_url("public:likelihood", game, played), headers={"HX-Request": "true"})
    assert "2,000 times" in Page(card).text
    assert b"<html" not in card.content
    stored = Likelihood.objects.get()
    assert stored.home_win + stored.draw + stored.away_win == pytest.approx(1)

    monkeypatch.delattr(game.rulebook, "odds")
    for path in (played.get_absolute_url(), page_url("public:likelihood", game, played)):
        assert "2,000 times" in Page(client.get(path)).text
    undo(game, last_played(game).pk)
    assert not Likelihood.objects.exists()


def test_a_reader_never_waits_behind_another_calculation(client, game, played):
    with likelihood._calculating:
        page = Page(client.get(page_url("public:likelihood", game, played)))
    assert "Another match is being worked out" in page.text
    assert not Likelihood.objects.exists()


@pytest.mark.parametrize(
    ("chances", "words"),
    [
        ((0.6, 0.3, 0.1), "As expected"),
        ((0.4, 0.3, 0.3), "The likeliest of a close call"),
        ((0.3, 0.2, 0.5), "No great surprise"),
        ((0.1, 0.2, 0.7), "Against the odds"),
    ],
)
@pytest.mark.parametrize("rules", ["mswl"])
def test_a_home_win_is_judged_by_its_chance(fixture, chances, words):
    fixture.home_goals, fixture.away_goals = 2, 1
    figures = Likelihood(**dict(zip(("home_win", "draw", "away_win"), chances, strict=True)))
    assert likelihood.verdict(likelihood.shares(figures, fixture)) == words


def test_a_preview_is_the_same_whatever_orders_have_been_sent(client, fixture, club, rival):
    before = client.get(fixture.get_absolute_url()).content
    send(club)
    send(rival)
    assert client.get(fixture.get_absolute_url()).content == before


def test_an_unplayed_match_has_no_file_odds_or_replay(client, game, fixture):
    for name in ("public:match_file", "public:likelihood"):
        assert client.get(page_url(name, game, fixture)).status_code == 404
    assert client.get(page_url("public:replay", game, fixture)).url == fixture.get_absolute_url()


@pytest.mark.parametrize("rules", ["mswl"])
def test_head_to_head_and_form_count_both_grounds(game):
    league = game.fixtures.filter(competition__division=1)
    coming = league.last()
    home, away = coming.clubs
    earlier = league.exclude(pk=coming.pk).order_by("session")[:3]
    results = (home, away, 2, 0), (away, home, 1, 1), (away, home, 0, 3)
    for session, (fixture, result) in enumerate(zip(earlier, results, strict=True), 1):
        fixture.home, fixture.away, fixture.home_goals, fixture.away_goals = result
        fixture.session = session
        fixture.save()
    assert previews.head_to_head(coming)[:3] == (2, 1, 0)
    assert next(f for f in previews.forms(coming) if f.club == away).letters == "LDL"


@pytest.mark.parametrize("rules", ["manager"])
def test_a_preview_names_the_referee_who_then_takes_the_match(client, game, fixture):
    preview = Page(client.get(fixture.get_absolute_url())).text
    advance(game)
    name = unpack(game.matches.get(fixture=fixture).report)["referee"]
    assert re.search(f"Referee: {name} (Loose|Fair|Strict) .* (Homer|Strong) ", preview)
