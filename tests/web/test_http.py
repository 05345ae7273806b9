import re

import pytest
from markdown_it import MarkdownIt

from tests.support.clients import Client, RefusedError, http, refusal

AWKWARD = "<script>alert(1)</script> {{7*7}} مريم 👑"


def test_a_table_is_made_and_joined_by_its_code_in_any_case(hub):
    assert http(hub, "GET", "/healthz").json()["version"]
    created = http(hub, "POST", "/api/tables", {"mode": "story"})
    table = created.json()
    assert created.status_code == 201
    assert re.fullmatch("[A-Z]{4}", table["code"])
    assert table["join_url"] == f"{hub.url}/join/{table['code']}"
    seated = http(hub, "POST", f"/api/tables/{table['code'].lower()}/seats", {"name": "Ann"})
    assert (seated.status_code, set(seated.json())) == (201, {"seat", "token"})


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ({}, "mode"),
        ({"mode": ["story"]}, "mode"),
        ({"mode": "story", "colour": 1}, "colour"),
        ({"mode": "story", "options": []}, "options"),
        ({"mode": "story", "options": {"speed": 1}}, "speed"),
        ({"mode": "story", "options": {"length": "epic"}}, "length"),
        ({"mode": "story", "options": {"minutes": 0}}, "minutes"),
        ({"mode": "story", "options": {"minutes": "5"}}, "minutes"),
        ({"mode": "story", "options": {"hand": True}}, "hand"),
        ({"mode": "story", "options": {"self_vote": 1}}, "self_vote"),
        ({"mode": "story", "options": {"first": "nobody"}}, "first"),
        ([], "object"),
    ],
)
def test_a_wrong_table_is_refused_by_name_and_not_made(hub, body, named):
    tables = http(hub, "GET", "/api/tables", token=hub.owner_key).json()["tables"]
    response = http(hub, "POST", "/api/tables", body)
    assert refusal(response) == (400, "invalid")
    assert named in response.json()["error"]["message"]
    after = http(hub, "GET", "/api/tables", token=hub.owner_key).json()["tables"]
    assert {table["code"] for table in after} == {table["code"] for table in tables}


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (b"", (400, "invalid")),
        (b'{"name": ', (400, "invalid")),
        (b"\xff\xfe\x00", (400, "invalid")),
        (b"[" * 60_000, (400, "invalid")),
        (b'{"name": null}', (400, "invalid")),
        (b'{"name": " \\u200b "}', (400, "invalid")),
        (b'{"name": "\\u2800"}', (400, "invalid")),
        (b'{"name": "A\\u0000"}', (400, "invalid")),
        (b'{"name": "A\\ud800"}', (400, "invalid")),
        (b'{"name": "A\\nB"}', (400, "invalid")),
        (b'{"name": "%s"}' % (b"x" * 41), (400, "too_long")),
        (b'{"name": "%s"}' % (b"x" * 66_000), (413, "too_large")),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_a_malformed_request_changes_nothing(gather, data, expected):
    party = gather("Ann")
    before, json_type = party.screen.view, {"Content-Type": "application/json"}
    path = f"/api/tables/{party.code}/seats"
    assert refusal(http(party.hub, "POST", path, data=data, headers=json_type)) == expected
    assert party.screen.view is before


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize(("size", "status"), [(65_536, 201), (65_537, 413), (70_000, 413)])
def test_a_request_may_have_64_kb_and_no_more(hub, size, status, chunked):
    data, json_type = b'{"mode": "story"}'.ljust(size), {"Content-Type": "application/json"}
    sent = iter([data]) if chunked else data
    assert http(hub, "POST", "/api/tables", data=sent, headers=json_type).status_code == status


def test_wrong_paths_methods_and_tokens_get_the_usual_status(gather):
    party = gather("Ann", "Bo")
    token = party.phones[0].token
    assert refusal(http(party.hub, "GET", "/api/nothing")) == (404, "not_found")
    assert refusal(http(party.hub, "GET", "/api/tables/AAAA")) == (404, "no_table")
    assert refusal(party.http("GET", "/seats")) == (405, "method_not_allowed")
    assert refusal(party.http("GET", "/chronicle.md")) == (401, "wrong_token")
    assert refusal(party.http("GET", "/chronicle.md", token=token)) == (404, "not_found")
    assert refusal(party.http("GET", "/chronicle.md?game=x", token=token)) == (400, "invalid")


@pytest.mark.parametrize("twin", ["Ann", " ann ", "ＡＮＮ", "A\u200bnn", "Ann\ufe0f", "\u3164Ann"])
def test_g6_a_seated_name_is_neither_taken_over_nor_doubled(gather, twin):
    party = gather("Ann")
    response = party.http("POST", "/seats", {"name": twin})
    assert refusal(response) == (409, "name_taken")
    assert "ask for your seat back" in response.json()["error"]["message"]
    assert [seat["name"] for seat in party.phones[0].view["seats"]] == ["Ann"]


def test_a_browser_gets_a_page_for_a_wrong_address_and_a_program_gets_json(hub):
    chromium = "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8,"
    chromium += "application/signed-exchange;v=b3;q=0.7"
    page = http(hub, "GET", "/nowhere", headers={"Accept": chromium})
    assert (page.status_code, page.headers["Content-Type"]) == (404, "text/html; charset=utf-8")
    assert refusal(http(hub, "GET", "/nowhere")) == (404, "not_found")


def test_a_table_seats_ten(gather):
    party = gather(*"ABCDEFGHIJ")
    assert refusal(party.http("POST", "/seats", {"name": "K"})) == (409, "table_full")


def test_a_locked_table_takes_only_those_whom_the_host_seats(gather):
    party = gather("Ann")
    party.screen.play("lock")
    assert refusal(party.http("POST", "/seats", {"name": "Bo"})) == (403, "locked")
    assert party.http("POST", "/seats", {"name": "Bo"}, party.screen.token).status_code == 201


def test_only_the_owner_lists_tables_or_resumes_one(gather):
    party = gather()
    for token in (None, party.screen.token):
        assert refusal(http(party.hub, "GET", "/api/tables", token=token))[0] == 401
        assert refusal(party.http("POST", "/screens", {}, token))[0] == 401
    resumed = party.http("POST", "/screens", {}, party.hub.owner_key).json()
    assert party.connect(resumed["host_token"]).view["host"]


def test_another_sites_page_cannot_drive_the_hub(hub):
    foreign = {"Origin": "http://elsewhere.test"}
    made = http(hub, "POST", "/api/tables", {"mode": "story"}, headers=dict(foreign))
    assert refusal(made) == (403, "foreign_site")
    assert http(hub, "GET", "/socket.io/?EIO=4&transport=polling", headers=foreign).ok is False
    assert "default-src 'self'" in http(hub, "GET", "/").headers["Content-Security-Policy"]


def test_guessing_is_slowed_but_a_valid_token_always_works(gather, own_hub):
    party = gather("Ann", on=own_hub)
    statuses = [party.http("GET", "/me", token="guess").status_code for _ in range(31)]
    assert statuses == [401] * 30 + [429]
    with pytest.raises(RefusedError, match="rate"):
        Client(own_hub, "AAAA")
    assert party.connect(party.phones[0].token).view["seat"]


def test_g17_a_name_or_note_stays_text_in_every_chronicle(gather, rng):
    party = gather(AWKWARD, "Bo").start()
    party.play_until(lambda view: view["step"] == "tell", rng)
    note = f"# *{AWKWARD}* [a](b) '); DROP TABLE games;--"
    party.phones[0].play("note", note)

    def chronicle(form):
        return party.http("GET", f"/chronicle.{form}", token=party.screen.token)

    facts = chronicle("json").json()
    assert facts["contenders"][0]["player"] == AWKWARD
    assert facts["cards"][-1]["notes"] == [note]
    for page in (chronicle("html").text, MarkdownIt().render(chronicle("md").text)):
        assert "# *&lt;script&gt;alert(1)&lt;/script&gt; {{7*7}} مريم 👑* [a](b)" in page
        assert "<script" not in page
