from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from leagues.models import Game


def home(request: HttpRequest) -> HttpResponse:
    return render(request, "leagues/home.html", {"games": Game.objects.all()})
