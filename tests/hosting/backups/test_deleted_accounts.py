from django.contrib.auth.models import User

from gamemaster.personal_data.deletion import delete_again
from tests.factories import UserFactory


def test_a_restore_spares_someone_else_who_has_a_deleted_accounts_number(db):
    ann = UserFactory(username="ann")
    assert delete_again([(ann.pk, ann.date_joined.replace(year=2001))]) == 0
    assert delete_again([(ann.pk, ann.date_joined)]) == 1
    assert not User.objects.filter(username="ann").exists()
