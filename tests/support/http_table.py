"""The same table as `Table`, played over HTTP against the real service."""

from urllib.parse import quote

from tests.support.table import Player, request_body


def problem(response, status, code):
    assert response.status_code == status, response.text
    assert response.headers["content-type"].startswith("application/problem+json")
    assert response.json()["code"] == code, response.text
    return response.json()


class HttpTable(Player):
    def __init__(self, http, campaign, token=None):
        self.http, self.campaign, self.token = http, campaign, token
        self.id, self.ruleset = campaign["id"], campaign["ruleset"]
        self.path = f"/v1/campaigns/{self.id}"

    @classmethod
    def create(cls, http, ruleset, **fields):
        return cls.made_by(
            http, http.post("/v1/campaigns", json={"name": "Vault of Salt", "ruleset": ruleset, **fields})
        )

    @classmethod
    def made_by(cls, http, response):
        assert response.status_code == 201, response.text
        return cls(http, response.json())

    def request(self, method, route="", headers=None, **options):
        signed = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        return self.http.request(method, self.path + route, headers=signed | (headers or {}), **options)

    def get(self, route="", **params):
        response = self.request("GET", route, params=params)
        assert response.status_code == 200, response.text
        return response.json()

    def send(self, kind, /, key=None, **fields):
        headers = {"Idempotency-Key": key} if key else None
        return self.request("POST", "/commands", headers, json=request_body(kind, fields))

    def submit(self, kind, /, **fields):
        reply = self.send(kind, **fields).json()
        return reply if "code" in reply else reply["entry"]

    @property
    def head(self):
        return self.get()["head"]

    @property
    def state(self):
        return self.get("/state")

    def sheet(self, name, **params):
        return self.get(f"/characters/{quote(name, safe='')}", **params)

    def entry(self, seq):
        return self.get(f"/entries/{seq}")

    def seqs(self, **params):
        return [entry["seq"] for entry in self.get("/entries", **params)["items"]]
