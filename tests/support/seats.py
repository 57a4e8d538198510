"""Members at a table that is played over HTTP, and their streams."""

import json
from contextlib import contextmanager
from itertools import islice

from tests.support.http_table import HttpTable


def seat(table, role, *characters, name=None):
    """The same table, with a new member's token."""
    body = {"name": name or role.capitalize(), "role": role, "characters": characters}
    response = table.request("POST", "/members", json=body)
    assert response.status_code == 201, response.text
    seated = HttpTable(table.http, table.campaign, response.json()["token"])
    seated.member_id = response.json()["id"]
    return seated


def signed(table):
    return {"Authorization": f"Bearer {table.token}"} if table.token else {}


def through(service, table):
    """The same seat, at another instance."""
    return HttpTable(service.http, table.campaign, table.token)


class Stream:
    def __init__(self, response):
        self.lines = response.iter_lines()

    def __iter__(self):
        event_id = None
        for line in self.lines:
            if line.startswith("id:"):
                event_id = int(line[3:])
            elif line.startswith("data:"):
                entry = json.loads(line[5:])
                assert entry["seq"] == event_id
                yield entry

    def take(self, count):
        return list(islice(self, count))

    def seqs(self, count=None):
        """With no count, all until the stream ends."""
        return [entry["seq"] for entry in self.take(count)]


@contextmanager
def stream_of(table, headers=None, **params):
    with table.http.stream(
        "GET", f"{table.path}/stream", params=params, headers=signed(table) | (headers or {})
    ) as reply:
        assert reply.status_code == 200, reply.read()
        assert reply.headers["content-type"].startswith("text/event-stream")
        yield Stream(reply)
