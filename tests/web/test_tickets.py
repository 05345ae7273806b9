"""A request to join that is sent again, because its answer was lost."""

import pytest

from tests.support.clients import http, refusal

TICKET = "a-long-random-ticket"


def sit(party, name, token=None, ticket=TICKET, **more):
    return party.http("POST", "/seats", {"name": name, "ticket": ticket, **more}, token)


def twice(request):
    first, second = request(), request()
    assert (first.status_code, second.status_code) == (201, 200)
    assert first.json() == second.json()
    return second.json()


def test_a_ticket_gives_the_same_seat_even_once_the_table_is_locked(gather):
    party = gather("Ann")
    seated = twice(lambda: sit(party, "Bo"))
    party.screen.play("lock")
    assert sit(party, "Bob").json() == seated
    assert party.connect(seated["token"]).view["seat"] == seated["seat"]
    assert len(party.http("GET", "").json()["seats"]) == 2
    stored = party.hub.on_disk()
    assert TICKET.encode() not in stored
    assert seated["token"].encode() not in stored


def test_a_ticket_opens_only_its_own_seat_and_only_while_it_holds_it(gather):
    party = gather("Ann")
    seated = sit(party, "Bo").json()
    for other in (None, "another-random-ticket", seated["token"]):
        assert refusal(sit(party, "Bo", ticket=other)) == (409, "name_taken")
    assert sit(gather("Cy"), "Bo").json()["token"] != seated["token"]
    bo = party.connect(seated["token"])
    party.http("POST", f"/seats/{seated['seat']}/petition", {})
    bo.play("agree")
    assert refusal(sit(party, "Bo")) == (409, "name_taken")


def test_a_phone_is_told_its_screen_token_again(gather):
    party = gather("Ann")
    guest = twice(lambda: sit(party, "Bo", party.phones[0].token, phoneless=True))
    assert party.http("GET", "/me", token=guest["screen_token"]).ok

    made = http(party.hub, "POST", "/api/tables", {"mode": "story"}).json()
    party.code = made["code"]
    maker = twice(lambda: sit(party, "Cy", made["host_token"]))
    assert maker["screen_token"] == made["host_token"]


def test_a_ticket_gives_the_same_place_in_the_audience(gather):
    party = gather("Ann")
    member = twice(lambda: party.http("POST", "/audience", {"name": "Wat", "ticket": TICKET}))
    assert party.connect(member["token"]).view["seat"] is None
    assert len(party.http("GET", "/audience", token=party.phones[0].token).json()["members"]) == 1
    assert sit(party, "Wat").json()["token"] != member["token"]


@pytest.mark.parametrize("path", ["/seats", "/audience"])
def test_a_bad_ticket_is_refused(gather, path):
    party = gather()
    for ticket in ("short", "x" * 129, 7):
        answer = party.http("POST", path, {"name": "Ann", "ticket": ticket})
        assert refusal(answer) == (400, "invalid")
