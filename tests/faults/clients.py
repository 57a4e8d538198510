"""Clients that send each command under a key, to either instance, until they get a final answer."""

import random
import threading
import time
from dataclasses import dataclass, field

import httpx

from tests.operations.service import ADMIN_TOKEN

_GIVE_UP_SECONDS = 120


@dataclass
class Sent:
    campaign: str
    key: str
    """Also the entry's note, so that it can be found in the log whatever became of the key."""
    body: dict
    status: int | None = None
    entry: dict | None = None
    setbacks: list = field(default_factory=list)


def some_request(dice, head):
    """Play, with corrections that aim at what others have just sent, and sometimes far back."""
    recent, old = max(3, head - dice.randrange(8)), dice.randint(max(3, head - 600), max(3, head))
    gain = {"type": "gain_gold", "character": "Brin", "amount": dice.randint(1, 9)}
    weighted = [
        (25, {"command": gain}),
        (25, {"command": {"type": "spend_gold", "character": "Brin", "amount": dice.randint(1, 14)}}),
        (8, {"command": {"type": "take_damage", "character": "Brin", "amount": "d4"}}),
        (10, {"command": {"type": "heal", "character": "Brin", "amount": "d6"}}),
        (10, {"command": {"type": "roll", "expression": "2d6"}}),
        (5, {"command": gain, "expected_head": head}),
        (4, {"command": {"type": "undo", "entries": [recent], "cascade": dice.random() < 0.5}}),
        (3, {"command": {"type": "redo", "cascade": True}}),
        (3, {"command": {"type": "amend", "entry": recent, "command": gain, "cascade": True}}),
        (2, {"command": {"type": "insert", "after": recent, "command": gain}}),
        (0.5, {"command": {"type": "amend", "entry": old, "command": gain, "cascade": True}}),
    ]
    weights, requests = zip(*weighted, strict=True)
    return dice.choices(requests, weights)[0]


class Clients:
    def __init__(self, rig, campaigns, seed, count=6):
        self.sent = []
        self._rig, self._heads = rig, dict.fromkeys(campaigns, 2)
        self._stopping = threading.Event()
        self._threads = [threading.Thread(target=self._play, args=(f"{seed}/{number}",)) for number in range(count)]

    def __enter__(self):
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, *_):
        self._stopping.set()
        for thread in self._threads:
            thread.join()

    def _play(self, name):
        # Apart, so that the number of retries does not change what is sent next.
        dice, route = random.Random(name), random.Random(f"{name}/route")
        with httpx.Client(headers={"Authorization": f"Bearer {ADMIN_TOKEN}"}, timeout=60, trust_env=False) as http:
            number = 0
            while not self._stopping.wait(0.01):
                number += 1
                campaign, key = dice.choice(list(self._heads)), f"{name}/{number}"
                sent = Sent(campaign, key, some_request(random.Random(key), self._heads[campaign]) | {"note": key})
                self._insist(http, route, sent)
                self.sent.append(sent)

    def _insist(self, http, route, sent):
        deadline = time.monotonic() + _GIVE_UP_SECONDS
        while time.monotonic() < deadline:
            address = route.choice(self._rig.instances).http.base_url.join(f"{sent.campaign}/commands")
            try:
                reply = http.post(address, json=sent.body, headers={"Idempotency-Key": sent.key})
            except httpx.TransportError as error:
                sent.setbacks.append(type(error).__name__)
            else:
                if reply.status_code != 503 or "retry-after" not in reply.headers:
                    sent.status, sent.entry = reply.status_code, reply.json().get("entry")
                    if sent.status == 201:
                        self._heads[sent.campaign] = sent.entry["seq"]
                    return
                sent.setbacks.append("503")
            time.sleep(0.05)
