import uuid

import psycopg
import pytest

from tests.support.http_table import HttpTable, problem
from tests.support.seats import seat, signed, through


def test_a_token_is_shown_once_and_stored_as_a_hash(gm, postgres_url):
    player = seat(gm, "player", "brin", "BRIN", name="Ada")
    member = {"id": player.member_id, "name": "Ada", "role": "player", "characters": ["chr_2_1"]}
    assert gm.get("/members") == {"items": [member], "next": None}
    assert gm.get(f"/members/{player.member_id}") == member
    with psycopg.connect(postgres_url) as connection:
        [(row,)] = connection.execute("SELECT m::text FROM members m WHERE campaign_id = %s", [gm.id])
    assert player.token[-32:] not in row


def test_a_token_tells_whose_it_is(gm, http):
    player = seat(gm, "player", "Brin", name="Ada")
    assert http.get("/v1/me", headers=signed(player)).json() == {
        "id": player.member_id,
        "name": "Ada",
        "role": "player",
        "campaign": gm.id,
        "characters": ["chr_2_1"],
    }
    assert http.get("/v1/me").json() == {
        "id": "admin",
        "name": "Admin",
        "role": "admin",
        "campaign": None,
        "characters": [],
    }


def test_a_token_that_is_not_exactly_right_opens_nothing(gm, http):
    token = seat(gm, "gm").token
    for wrong in [token[:-1] + "01"[token[-1] == "0"], token[:-1], token.upper(), "é".encode().decode("latin-1")]:
        headers = {"Authorization": f"Bearer {wrong}".encode("latin-1")}
        problem(http.get("/v1/me", headers=headers), 401, "unauthenticated")


def test_a_member_finds_only_their_own_campaign(gm, http, http_table):
    other, member = http_table("ose"), seat(gm, "gm")
    assert [one["id"] for one in http.get("/v1/campaigns", headers=signed(member)).json()["items"]] == [gm.id]
    problem(http.get("/v1/campaigns", params={"after": other.id}, headers=signed(member)), 404, "not_found")
    for route in ["", "/state", "/members", "/stream"]:
        problem(other.request("GET", route, signed(member)), 404, "not_found")


def test_a_gm_cannot_reach_the_members_of_another_campaign(gm, http_table):
    stranger, member = seat(http_table("ose"), "gm"), seat(gm, "gm")
    problem(member.request("DELETE", f"/members/{stranger.member_id}"), 404, "not_found")
    problem(member.request("PATCH", f"/members/{stranger.member_id}", json={"role": "player"}), 404, "not_found")
    member.refuses("not_found", "add_note", text="hello", on_behalf_of=stranger.member_id)


def test_revoking_holds_at_once_on_every_instance(gm, other_instance):
    player = seat(gm, "player")
    elsewhere = through(other_instance, player)
    assert elsewhere.head == 3
    assert gm.request("DELETE", f"/members/{player.member_id}").status_code == 204
    for table in (elsewhere, player):
        problem(table.request("GET", "/state"), 401, "unauthenticated")
    problem(gm.request("DELETE", f"/members/{player.member_id}"), 404, "not_found")


def test_a_change_of_role_or_characters_holds_at_once(gm):
    player = seat(gm, "player", "Brin", name="Ada")
    changed = gm.request("PATCH", f"/members/{player.member_id}", json={"characters": ["Mirel"], "name": "Ada L."})
    assert changed.json() == {"id": player.member_id, "name": "Ada L.", "role": "player", "characters": ["chr_3_1"]}
    player.refuses("forbidden", "take_damage", character="Brin", amount=1)
    entry = player.do("take_damage", character="Mirel", amount=1)
    gm.request("PATCH", f"/members/{player.member_id}", json={"role": "spectator", "name": "Ada"})
    player.refuses("forbidden", "take_damage", character="Mirel", amount=1)
    assert gm.entry(entry["seq"])["actor"] == {
        "id": player.member_id,
        "name": "Ada L.",
        "role": "player",
        "on_behalf_of": None,
    }


def test_members_come_in_pages(gm):
    ids = [seat(gm, "spectator").member_id for _ in range(3)]
    first = gm.get("/members", limit=2)
    last = gm.get("/members", limit=2, after=first["next"])
    assert ([one["id"] for one in first["items"] + last["items"]], last["next"]) == (ids, None)


@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        ({"name": "Ada", "role": "admin"}, 400, "invalid_request"),
        ({"name": "A\x00", "role": "gm"}, 400, "invalid_request"),
        ({"role": "gm"}, 400, "invalid_request"),
        ({"name": "Ada", "role": "player", "characters": ["Bri"]}, 404, "not_found"),
    ],
)
def test_a_bad_member_is_refused(gm, body, status, code):
    problem(gm.request("POST", "/members", json=body), status, code)
    assert gm.get("/members")["items"] == []


def test_unknown_members_and_campaigns_are_not_found(gm, http):
    for member in ["nobody", uuid.uuid4()]:
        for method in ["GET", "PATCH", "DELETE"]:
            problem(gm.request(method, f"/members/{member}", json={}), 404, "not_found")
    for method in ["GET", "POST"]:
        reply = http.request(method, f"/v1/campaigns/{uuid.uuid4()}/members", json={"name": "Ada", "role": "gm"})
        problem(reply, 404, "not_found")


def test_a_gm_who_forks_gets_a_token_for_the_fork_alone(gm, http):
    member, player = seat(gm, "gm", name="Ada"), seat(gm, "player")
    made = member.request("POST", "/forks", json={"at": 2, "name": "What if"}).json()
    fork = HttpTable(http, made, made["token"])
    assert [(one["name"], one["role"]) for one in fork.get("/members")["items"]] == [("Ada", "gm")]
    for table, holder in [(gm, fork), (fork, member), (fork, player)]:
        problem(table.request("GET", "/state", signed(holder)), 404, "not_found")
    assert "token" not in gm.request("POST", "/forks", json={"at": 2, "name": "By the admin"}).json()


def test_a_repeated_fork_gives_the_same_token_and_never_brings_back_a_revoked_one(gm, http, other_instance):
    member = seat(gm, "gm")

    def fork(table):
        return table.request("POST", "/forks", {"Idempotency-Key": "once"}, json={"at": 3, "name": "What if"})

    made = fork(member).json()
    assert fork(through(other_instance, member)).json() == made
    problem(fork(seat(gm, "gm")), 409, "idempotency_conflict")
    forked = HttpTable(http, made, made["token"])
    [founder] = forked.get("/members")["items"]
    forked.request("DELETE", f"/members/{founder['id']}")
    assert fork(member).status_code == 201
    problem(forked.request("GET", "/state"), 401, "unauthenticated")


@pytest.mark.parametrize(
    ("method", "change", "code"), [("DELETE", None, "not_found"), ("PATCH", {"role": "spectator"}, "forbidden")]
)
def test_a_repeat_gets_its_first_answer_though_its_member_may_no_longer_act(gm, method, change, code):
    bot, member = seat(gm, "gm"), seat(gm, "player", "Brin").member_id
    sent = {"character": "Brin", "amount": 2, "on_behalf_of": member}
    first = bot.send("take_damage", **sent, key="once")
    assert gm.request(method, f"/members/{member}", json=change).is_success
    again = bot.send("take_damage", **sent, key="once")
    assert (again.status_code, again.json()) == (201, first.json())
    bot.refuses(code, "take_damage", **sent, key="another")
