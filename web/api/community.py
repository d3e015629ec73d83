"""The public posts, polls and predictions."""

from collections.abc import Iterable

from django.db.models import Exists, OuterRef
from django.utils import timezone
from django_filters import rest_framework as filters
from rest_framework import serializers

from community.models import Poll, Post, Prediction
from community.questions import from_poll, outcomes
from community.threads import PUBLIC, with_writers
from leagues.models import Session
from web.api.base import GameList, Number, number_of


class PostSerializer(serializers.ModelSerializer[Post]):
    author = serializers.CharField(source="author.username")
    club = number_of("club", optional=True)
    body = serializers.CharField(help_text="Markdown as typed. Sanitise it before you show it.")

    class Meta:
        model = Post
        fields = (
            *("number", "kind", "thread", "author", "club", "title", "body"),
            *("written_at", "edited_at", "edited_by_gm"),
        )


class Posts(GameList[Post]):
    """Articles, forum posts, comments and announcements, the latest first."""

    class Filters(filters.FilterSet):
        kind = filters.ChoiceFilter(choices=Post.Kind.choices)
        thread = filters.CharFilter()
        author = filters.CharFilter("author__username")
        club = Number("club__number")

    queryset = with_writers(Post.objects.filter(PUBLIC))
    serializer_class = PostSerializer


class PollSerializer(serializers.ModelSerializer[Poll]):
    answers = serializers.ListField(child=serializers.CharField())
    votes = serializers.SerializerMethodField(help_text="The total for each answer.")

    class Meta:
        model = Poll
        fields = ("number", "question", "answers", "closes_at", "votes")

    def get_votes(self, poll: Poll) -> list[int]:
        outcome = self.context["outcomes"][str(poll.number)]
        return [outcome.votes[choice + 1] for choice in range(len(poll.answers))]


class Polls(GameList[Poll]):
    """The GM's polls, the latest first."""

    queryset = Poll.objects.all()
    serializer_class = PollSerializer

    def get_serializer(
        self, *polls: Iterable[Poll], **options: object
    ) -> serializers.BaseSerializer[Poll]:
        """Counts a whole page's votes at once."""
        serializer = super().get_serializer(*polls, **options)
        if polls:
            questions = [from_poll(poll, timezone.now()) for poll in polls[0]]
            serializer.context["outcomes"] = outcomes(self.game, questions)
        return serializer


class PredictionSerializer(serializers.ModelSerializer[Prediction]):
    user = serializers.CharField(source="user.username")

    class Meta:
        model = Prediction
        fields = ("user", "season", "session", "match", "home_goals", "away_goals")


_played = Session.objects.filter(
    game=OuterRef("game"), season=OuterRef("season"), number=OuterRef("session")
).exclude(played_at=None)


class Predictions(GameList[Prediction]):
    """Predictions for the sessions that have been played."""

    class Filters(filters.FilterSet):
        season = Number()
        session = Number()
        user = filters.CharFilter("user__username")

    queryset = Prediction.objects.filter(Exists(_played)).select_related("user").order_by("pk")
    serializer_class = PredictionSerializer
