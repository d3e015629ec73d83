from dataclasses import replace

from engine.manager.match import Kickoff, Report, SideReport
from engine.manager.scouting import sealed_report
from engine.match.reports import Incident
from web.manager.why import why


def side(name, tactic, goals, shots, kickoff, chances):
    counts = dict.fromkeys(("on_target", "penalties", "yellow", "red", "injuries"), 0)
    gp, defence, offence = kickoff
    return SideReport(
        name=name,
        goals=goals,
        shots=shots,
        appearances=[],
        kickoff=Kickoff(gp=gp, defence=defence, offence=offence, shot_chance=chances[0][1]),
        tactic=tactic,
        formation=(1, 3, 3, 1, 2),
        average_skill=10,
        shot_chances=chances,
        **counts,
    )


def incident(minute, kind, end, player=""):
    return Incident(minute=minute, kind=kind, side=end, player=player, text="…", score=(0, 0))


REPORT = Report(
    home=side("Rovers", "P", 1, 8, (20, 70, 140), [(1, 0.1), (31, 0.05), (89, 0.2)]),
    away=side("City", "C", 2, 3, (25, 90, 100), [(1, 0.04)]),
    incidents=[
        incident(30, "red", "home", "Pike"),
        incident(60, "penalty-goal", "away"),
        incident(88, "tactic", "home"),  # A bigger swing, but too late to matter.
    ],
)
TACTICS = "Rovers started with the Press tactic, and City with Counterattack."
FINISHING = (
    "Rovers scored 1 from 8 shots in open play. City scored 1 from 3 shots in open play, and "
    "scored 1 penalty. So City won with fewer shots."
)


def test_the_sentences_follow_the_figures():
    assert why(REPORT) == [
        f"{TACTICS} Rovers began on top, with an offence of 140 against a defence of 90, while "
        "City had 100 against 70. The chance of a shot in each minute was 10.0% against 4.0%. "
        # 30 minutes at 10%, 58 at 5% and 2 at 20%; and 90 at 4%.
        "Over the match Rovers could expect 6.3 chances and City 3.6. Counting offsides, they had "
        "8 and 3.",
        "In minute 30, Pike of Rovers was sent off. The chance of a shot then went from 10.0% to "
        "5.0% for Rovers.",
        FINISHING,
    ]


def test_a_sealed_match_has_only_what_could_be_seen():
    sent_off = "In minute 30, Pike of Rovers was sent off."
    assert why(sealed_report(REPORT)) == [TACTICS, sent_off, FINISHING]


def test_a_forfeit_needs_no_other_reason():
    forfeit = replace(REPORT, away=replace(REPORT.away, forfeited=True))
    assert why(forfeit) == ["City had too few players to go on, and forfeited the match."]
