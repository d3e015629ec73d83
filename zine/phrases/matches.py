"""Sentences about one match."""

PHRASES: dict[str, tuple[str, ...]] = {
    "won": (
        "{club} beat {other} {match:score} {match:where}.",
        "{club} were {match:score} winners over {other}, {match:where}.",
        "{other} went down {match:score} to {club}.",
        "It finished {match:score} to {club} against {other}.",
        "Playing {match:where}, {club} defeated {other} {match:score}.",
        "{club} saw off {other} {match:score}.",
        "{other} lost {match:score} to {club}.",
    ),
    "won_in_extra_time": (
        "{club} needed extra time to beat {other} {match:score}.",
        "After extra time it was {match:score} to {club} against {other}.",
    ),
    "won_shootout": (
        "{club} beat {other} {match:shootout} on penalties, after a {match:score} draw.",
        "It finished {match:score}, and {club} won the shootout against {other} {match:shootout}.",
        (
            "{club} and {other} were level at {match:score}, so it went to penalties, which {club} "
            "won {match:shootout}."
        ),
    ),
    "won_on_aggregate": ("{club} beat {other} {match:aggregate} over the two legs.",),
    "won_second_leg_shootout": (
        "Two legs left them level at {match:aggregate}, and {club} beat {other} on penalties.",
    ),
    "drew": (
        "{home} and {away} drew {match:score}.",
        "It finished {match:score} between {home} and {away}.",
        "Neither {home} nor {away} could win a match that ended {match:score}.",
    ),
    "replay_needed": (
        "{home} and {away} drew {match:score}, so the tie is still open.",
        "The tie between {home} and {away} is unsettled after a {match:score} draw.",
    ),
    "awarded": ("The GM has awarded the match against {other} to {club}, {match:score}.",),
    "forfeited": ("{other} had too few players, and forfeited their match against {club}.",),
    "only_goal": (
        "{event:by} {event:when} was all that separated the sides.",
        "It was settled by {event:by}, {event:when}.",
        "The match was decided {event:when}, by {event:by}.",
        "{club} needed only {event:by}, {event:when}.",
    ),
    "opener": (
        "{event:by} put {club} ahead {event:when}.",
        "{club} struck first, through {event:by} {event:when}.",
        "The scoring began {event:when}, with {event:by} for {club}.",
        "{club} took the lead {event:when}, thanks to {event:by}.",
        "The breakthrough came for {club} {event:when}, with {event:by}.",
    ),
    "equaliser": (
        "{event:by} {event:when} brought {club} level for good.",
        "{club} had the last word, and drew level {event:when} with {event:by}.",
        "It took {event:by} {event:when} to square it for {club}.",
    ),
    "winner": (
        "{event:by} {event:when} won it for {club}.",
        "The sides were level until {event:by} settled it {event:when}.",
        "{club} got the winner {event:when}, through {event:by}.",
    ),
    "consolation": (
        "{event:by} {event:when} was not enough for {club}.",
        "{club} pulled one back {event:when}, through {event:by}, but got no closer.",
        "The last goal went to {club}, but {event:by} {event:when} could not save them.",
    ),
    "last_goal": (
        "{event:by} {event:when} completed the win.",
        "{club} rounded it off {event:when}, with {event:by}.",
        "The scoring ended with {event:by} {event:when}.",
        "{event:by} finished the job {event:when}.",
    ),
    "brace": (
        "{player} scored twice for {club}.",
        "Two of the goals for {club} came from {player}.",
        "{player} ended the match with two goals to his name.",
        "There was a brace for {player} of {club}.",
    ),
    "hat_trick": (
        "{player} scored {goals:n} times for {club}.",
        "{player} took the match ball home, with {goals:n} goals.",
        "{other} could not hold {player}, who scored {goals:n}.",
    ),
    "sent_off": (
        "{player} of {club} was sent off {event:when}.",
        "{club} lost {player} to a red card {event:when}.",
        "There was a red card for {player} of {club} {event:when}.",
    ),
    "saves": (
        "{player} made {saves:n} saves for {club}.",
        "In goal for {club}, {player} stopped {saves:n} shots.",
        "It was a busy day for {player}, with {saves:n} saves for {club}.",
    ),
    "comeback": (
        "{club} had been {deficit:n} goals behind.",
        "At one stage {other} led by {deficit:n}.",
        "A lead of {deficit:n} goals was not enough for {other}.",
    ),
    "late_winner": (
        "The match was level until {event:by} won it {event:when}.",
        "{club} had to wait for the winner: {event:by}, {event:when}.",
        "{other} were on level terms until {event:by} beat them {event:when}.",
    ),
    "exact_odds": (
        (
            "Played {runs} times with the same orders, the match goes to {club} in {chance:percent}"
            " of them."
        ),
        (
            "With the orders that both sides sent, the chance of a win for {club} was "
            "{chance:percent}."
        ),
        (
            "The odds were against {club}: with the same two sides, they win {chance:percent} of "
            "the time."
        ),
        "On the day’s line-ups, the chance that {club} would win was {chance:percent}.",
    ),
    "rough_odds": (
        "Played again and again, this match seldom goes to {club}.",
        "On paper, {club} were the outsiders.",
        "The odds had been well against a win for {club}.",
    ),
    "reported_odds": (
        "Going only by what the report shows, the chance of a win for {club} was {chance:percent}.",
        (
            "The full orders are sealed, but on what is public {club} had a chance of "
            "{chance:percent}."
        ),
    ),
    "estimated_odds": (
        "On squads and results, the chance of a win for {club} was put at {chance:percent}.",
        "Going by the squads and their form, {club} were given a chance of {chance:percent}.",
    ),
    "cup_won": (
        "The {competition} is going home with {club}.",
        "That makes {club} the winners of the {competition}.",
        "{club} have their name on the {competition}.",
    ),
    "finalists": (
        "{club} are through to the final of the {competition}.",
        "That puts {club} in the {competition} final.",
        "{club} go on to play for the {competition}.",
    ),
    "semi_finalists": (
        "{club} are through to the semi-finals of the {competition}.",
        "That puts {club} in the last four of the {competition}.",
        "A semi-final is the reward for {club}.",
    ),
    "non_league": (
        (
            "{club} play outside the league, and have put a side from {division} out of the "
            "{competition}."
        ),
        "So a club from {division} leaves the {competition} at the hands of non-league {club}.",
    ),
    "cup_run": (
        "{club} have now won {wins:n} ties in this cup run.",
        "It is the {wins:nth} tie that {club} have won in the competition this season.",
    ),
    "outwitted": (
        "In the dugouts, {manager} got the better of {beaten}.",
        "It was a good day for {manager}, and a bad one for {beaten}.",
        "That is one for {manager} over {beaten}.",
    ),
    "managed_the_win": (
        "The credit at {club} goes to {manager}.",
        "It is a win to savour for {manager}.",
        "That was a good day’s work by {manager}.",
        "The winning side is run by {manager}.",
    ),
}
