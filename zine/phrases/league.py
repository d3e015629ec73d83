"""Sentences about tables, and about what is at stake next."""

PHRASES: dict[str, tuple[str, ...]] = {
    "title": (
        "{club} are champions of {division}.",
        "The {division:bare} title belongs to {club}.",
        "Nobody can take {division} from {club} now.",
        "It is settled: {club} have won {division}.",
    ),
    "to_spare": (
        "They have done it with {left:match/matches} to spare.",
        "They still have {left:match/matches} in which to enjoy it.",
    ),
    "title_margin": (
        "They finish {gap:point/points} ahead of {other}.",
        "The runners-up are {other}, {gap:point/points} behind.",
    ),
    "title_on_tie_break": (
        "They finish level on points with {other}, who have to settle for second.",
    ),
    "final_table": (
        (
            "The last ball has been kicked in {division}, and {club} finish {gap:point/points} "
            "clear of {other}."
        ),
        "The season is over in {division}, where {club} end {gap:point/points} ahead of {other}.",
    ),
    "new_leader": (
        "{club} have replaced {other} at the top of {division}.",
        "There is a new name at the top of {division}, where {club} have overtaken {other}.",
        "{other} began the session on top of {division}, but {club} end it there.",
        "First place in {division} has passed from {other} to {club}.",
    ),
    "promoted": (
        "{clubs} are promoted from {division}.",
        "{clubs} have made sure of promotion from {division}.",
        "Next season {clubs} will play above {division}.",
    ),
    "relegated": (
        "{clubs} are relegated from {division}.",
        "Nothing can now keep {clubs} in {division}.",
        "{clubs} will leave {division} by the bottom door.",
    ),
    "safe": (
        (
            "{club} will not go down from {division}. Before the session, the chance that they "
            "would was {before:percent}."
        ),
        (
            "{club} came into the session with their risk of relegation at {before:percent}, and "
            "leave it safe."
        ),
    ),
    "first_swing": (
        "The chance that {club} win {division} has risen from {before:percent} to {after:percent}.",
        (
            "The title chances of {club} stood at {before:percent} before the session. Now they are"
            " {after:percent}."
        ),
        (
            "One session has moved {club} from {before:percent} to {after:percent} in the race for "
            "the title."
        ),
    ),
    "promotion_swing": (
        "The chance that {club} go up has risen from {before:percent} to {after:percent}.",
        (
            "The promotion chances of {club} stood at {before:percent} before the session. Now they"
            " are {after:percent}."
        ),
    ),
    "relegation_swing": (
        "The risk that {club} go down has grown from {before:percent} to {after:percent}.",
        (
            "For {club}, the chance of relegation was {before:percent} before the session. It is "
            "now {after:percent}."
        ),
        (
            "One session has taken the risk of relegation for {club} from {before:percent} to "
            "{after:percent}."
        ),
    ),
    "winning_run": (
        "{club} have now won {run:n} league matches in a row.",
        "That is {run:n} league wins running for {club}.",
        "The winning run of {club} in the league has reached {run:n} matches.",
    ),
    "losing_run": (
        "{club} have now lost {run:n} league matches in a row.",
        "That is {run:n} league defeats running for {club}.",
    ),
    "first_win": (
        "{club} have their first league win of the season, at the {played:nth} attempt.",
        "It took {played:n} matches, but {club} have won in the league this season.",
    ),
    "run_ended": (
        "{club} had gone {run:n} league matches unbeaten until they met {other}.",
        "An unbeaten run of {run:n} league matches is over for {club}.",
    ),
    "under": (" under {manager}",),
    "leads": (
        (
            "{club} lead {division}{under}, {gap:point/points} ahead of {other}, with "
            "{left:match/matches} to play."
        ),
        (
            "With {left:match/matches} left, {club} are {gap:point/points} clear of {other} at the "
            "top{under}."
        ),
        "{club} are top{under}, and {other} are {gap:point/points} behind them.",
    ),
    "stands": (
        (
            "{club} are {place:nth} in {division}{under}, with {points:point/points} from "
            "{played:match/matches}."
        ),
        "After {played:match/matches}, {club} lie {place:nth}{under}.",
        "The table has {club} in {place:nth} place{under}, on {points:point/points}.",
        "With {points:point/points} so far, {club} stand {place:nth} in {division}{under}.",
    ),
    "finishes": (
        "{club} end the league season {place:nth}{under}, with {points:point/points}.",
        "The final table has {club} in {place:nth} place{under}, on {points:point/points}.",
    ),
    "also_won": (
        "{club} also beat {other} {match:score}.",
        "The session brought {club} a {match:score} win over {other} too.",
        "Against {other}, {club} won {match:score}.",
    ),
    "also_drew": (
        "{club} drew {match:score} with {other} in the same session.",
        "Against {other}, {club} drew {match:score}.",
    ),
    "also_lost": (
        "{club} lost {match:score} to {other} in the same session.",
        "Against {other}, {club} went down {match:score}.",
    ),
    "favourites": (
        (
            "{club} are the favourites to win {division} in season {season}, with their chance put "
            "at {chance:percent}."
        ),
        (
            "In season {season}, no side is more likely to win {division} than {club}, at "
            "{chance:percent}."
        ),
    ),
    "open_race": (
        (
            "Nobody stands out in {division} for season {season}. The best chances of the title are"
            " {chance:percent} for {club} and {other_chance:percent} for {other}."
        ),
        (
            "Season {season} looks close in {division}, where no side has a better chance of the "
            "title than {club}, at {chance:percent}."
        ),
    ),
    "challengers": (
        "{other} come next, at {other_chance:percent}.",
        "Their nearest challengers are {other}, at {other_chance:percent}.",
    ),
    "stake": (
        (
            "For {club}, the chance of {prize} becomes {if_win:percent} if they beat {other}, and "
            "{if_loss:percent} if they lose."
        ),
        (
            "{club} meet {other} in {division}. A win puts their chance of {prize} at "
            "{if_win:percent}, and a defeat at {if_loss:percent}."
        ),
        (
            "If {club} beat {other}, their chance of {prize} is {if_win:percent}. If they lose, it "
            "is {if_loss:percent}."
        ),
        (
            "{club} face {other} with {prize} in mind: the chance is {if_win:percent} with a win, "
            "and {if_loss:percent} with a defeat."
        ),
        (
            "Much rides on the match against {other} for {club}. Their chance of {prize} will be "
            "{if_win:percent} if they win it, and {if_loss:percent} if they lose."
        ),
    ),
    "win_to_clinch": (
        "{club} will make sure of {prize} in {division} if they beat {other}.",
        "A win over {other} gives {club} {prize}, whatever happens elsewhere in {division}.",
    ),
    "lose_and_out": (
        "Defeat by {other} would end all hope of {prize} for {club}.",
        "{club} can forget {prize} if they lose to {other}.",
    ),
    "must_not_lose": (
        "{club} will be relegated from {division} if they lose to {other}.",
        "Defeat by {other} would send {club} down.",
    ),
    "win_to_stay": (
        "{club} will be safe in {division} if they beat {other}.",
        "A win over {other} keeps {club} up.",
    ),
    "next_final": (
        "{home} meet {away} in the final of the {cup}.",
        "The {cup} will go to {home} or {away}, who meet in the final.",
    ),
    "next_semi_final": (
        "{home} play {away} for a place in the {cup} final.",
        "In the {cup}, {home} and {away} meet in a semi-final.",
    ),
    "next_play_off": (
        "{home} face {away} in a play-off.",
        "A play-off brings {home} and {away} together.",
    ),
}
