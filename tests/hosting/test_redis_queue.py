"""Celery's settings, on a real Redis that goes away and comes back."""

import re

TELLTALE = """
import sys
from farpost.celery import app

@app.task(name="telltale")
def telltale(word):
    print("The task said", word, file=sys.__stdout__)

app.worker_main(["worker", "--pool", "prefork", "--concurrency", "1", "--without-mingle"])
"""
BACKLOG = """
from farpost.celery import app
for queue in ("slow", "solo", "messages", "runs", "runs"):
    app.send_task("telltale", [queue], queue=queue)
"""


def send(host, word):
    code = f"from celery import current_app; current_app.send_task('telltale', ['{word}'])"
    return host.run("shell", "-c", code)


def test_sender_gives_up_while_redis_is_down_and_the_worker_outlives_it(host, redis_server):
    host.env["REDIS_URL"] = redis_server.url
    worker = host.start_python("-c", TELLTALE)
    send(host, "before")
    host.wait_for_output(worker, "The task said before")
    redis_server.stop()
    assert "kombu.exceptions.OperationalError" in send(host, "during").stderr
    redis_server.start()
    send(host, "after")
    host.wait_for_output(worker, "The task said after")


def test_a_plain_worker_takes_from_every_queue_and_runs_go_first(host, redis_server):
    host.env["REDIS_URL"] = redis_server.url
    worker = host.start_python("-c", BACKLOG + TELLTALE)
    host.wait_for_output(worker, "The task said slow")
    said = re.findall(r"The task said (\w+)", host.output(worker))
    assert said == ["runs", "runs", "messages", "solo", "slow"]
