"""Scoring in the prediction league."""

EXACT_SCORE, RIGHT_RESULT = 3, 1

Score = tuple[int, int]


def points(predicted: Score, actual: Score) -> int:
    """The points for a prediction. The actual score includes extra time, but not a shootout."""
    if predicted == actual:
        return EXACT_SCORE
    return RIGHT_RESULT if _result(predicted) == _result(actual) else 0


def _result(score: Score) -> int:
    home, away = score
    return (home > away) - (home < away)
