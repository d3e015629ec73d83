"""Sentences about records, honours and the market."""

PHRASES: dict[str, tuple[str, ...]] = {
    "league_record": (
        "{feat}, which is a league record. The old mark was {old}.",
        "{feat}. Until now, the league record was {old}.",
        "A league record has gone: {feat}, where the old mark was {old}.",
    ),
    "club_record": (
        "{feat}, which is a club record. The old mark was {old}.",
        "{feat}. Until now, the club record was {old}.",
    ),
    "record_stood": (
        "It had stood since season {season}.",
        "The old record was set in season {season}.",
    ),
    "feat_biggest_win": ("{holder} won by {figure}",),
    "feat_heaviest_defeat": ("{holder} lost by {figure}",),
    "feat_most_goals_in_match": ("{holder} played in a match with {figure}",),
    "feat_greatest_upset": ("{holder} won against {figure}",),
    "feat_winning_run": ("{holder} have won {figure} in a row, in league and cups",),
    "feat_unbeaten_run": ("{holder} have gone {figure} unbeaten, in league and cups",),
    "feat_clean_sheet_run": ("{holder} have gone {figure} without letting in a goal",),
    "feat_scoring_run": ("{holder} have scored in {figure} running",),
    "feat_losing_run": ("{holder} have lost {figure} in a row, in league and cups",),
    "feat_winless_run": ("{holder} have gone {figure} without a win, in league and cups",),
    "feat_season_points": ("{holder} have taken {figure} in a league season",),
    "feat_season_goals": ("{holder} have scored {figure} in a league season",),
    "feat_trophies": ("{holder} have won {figure}",),
    "feat_player_match_goals": ("{holder} scored {figure} in one match",),
    "feat_player_season_goals": ("{holder} has scored {figure} in a season",),
    "feat_career_goals": ("{holder} has reached {figure} in all",),
    "feat_career_matches": ("{holder} has played {figure}",),
    "feat_fee_paid": ("{holder} paid {figure} for {player}",),
    "feat_fee_received": ("{holder} were paid {figure} for {player}",),
    "honoured": (
        "{club} are confirmed as {honour}.",
        "{club} go down in the books as {honour}.",
        "{club} take their bow as {honour}.",
    ),
    "award": (
        "The {honour} award goes to {winners}.",
        "For the {honour} award, the name in the envelope is {winners}.",
    ),
    "shared_award": ("The {honour} award is shared by {winners}.",),
    "player_of": ("{player} of {club}",),
    "top_fee": (
        "Nobody cost more at the auction than {player}, who joins {club} for {price:k}.",
        "{club} paid the auction’s top price for a player, {price:k} for {player}.",
        "The bidding went highest for {player}, and {club} got him for {price:k}.",
    ),
    "only_fee": (
        "{player} was the only player sold at the auction. {club} paid {price:k} for him.",
    ),
    "signed_by": (
        "He will be playing for {manager}.",
        "The cheque was signed by {manager}.",
        "His new boss is {manager}.",
    ),
    "next_fee": (
        "{club} spent {price:k} on {player}.",
        "{player} goes to {club} for {price:k}.",
        "It cost {club} {price:k} to sign {player}.",
    ),
    "spent": (
        "In all, {players:n} players were sold for {total:k}.",
        "The clubs paid {total:k} for {players:n} players.",
        "By the end, {total:k} had been spent on {players:n} players.",
    ),
    "traded": (
        "{player} has moved from {other} to {club} in a trade.",
        "A trade takes {player} from {other} to {club}.",
        "{other} have traded {player} to {club}.",
    ),
    "quiet": (
        "No competitive match was played in this session. Next comes {next}.",
        "There was no league or cup football this time. The game moves on to {next}.",
    ),
}
