import io
import re
import zipfile
from html.parser import HTMLParser
from pathlib import PurePosixPath

import pytest
from markdown_it import MarkdownIt

from tests.support.http_table import problem
from tests.support.seats import seat

MARKUP = "<script>alert(1)</script> [[Session 9]] ![x](y) %%z%% \\<b> &lt;"
NAMES = ["../../etc/passwd", "CON", "a/b", "a:b", "A|B", "Session 1", "...", "é" * 200, "x]] [[y#z", MARKUP]


@pytest.fixture
def gm(http_table):
    gm = http_table("ose")
    gm.add("Brin", "fighter")
    gm.add("Rat", kind="npc", count=2, max_hp=6)
    gm.do("set_calendar", months=[{"name": "Thaw", "days": 30}], today={"year": 412, "month": 1, "day": 30})
    gm.do("start_session", title="The cellar")
    gm.do("start_encounter", characters=["Brin", "Rat 1", "Rat 2"])
    for _ in range(7):
        gm.do("next_turn")
    gm.do("next_turn", note="A door slams")
    gm.do("ose.attack", character="Brin", target="Rat 1", damage=7, dice={"attack": [20]})
    gm.do("ose.attack", character="Brin", target="Rat 2", damage=6, dice={"attack": [15]})
    gm.do("end_encounter")
    gm.do("pass_time", days=1)
    gm.do("adjust_character", character="Brin", set={"hp.current": 9})
    gm.do("gain_gold", character="party", amount=200)
    gm.do("add_note", text="It tolls", about=["The bell", "brin"])
    return gm


def vault(table, **params):
    reply = table.request("GET", "/chronicle", params={"format": "markdown", **params}).raise_for_status()
    with zipfile.ZipFile(io.BytesIO(reply.content)) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data


def test_a_recap_tells_a_fight_in_a_few_lines_and_the_full_one_keeps_every_entry(gm):
    story, full = (gm.request("GET", "/sessions/1/recap", params={"detail": one}).text for one in ("story", "full"))
    assert re.findall(r"^(?:- |### )(.*?)(?: \(entry \d+\))?$", story.partition("## Net")[0], re.MULTILINE) == [
        "30 Thaw 412",
        "A fight of 3 rounds: Brin against Rat 1 and Rat 2.",
        "*A door slams*",
        "Critical hits: Brin on Rat 1. The heaviest blow: Rat 1 takes 7 damage from Brin.",
        "Rat 1 and Rat 2 are slain by Brin.",
        "1 Thaw 413",
        "Time passes: 1 day.",
        "The GM sets Brin's HP to 9.",
        "The party gains 200 gold.",
        "Note: It tolls. About The bell and brin.",
    ]
    assert "### The party\n\n| Value | Before | After |\n| --- | --- | --- |\n| Gold | 0 | 200 |" in story
    assert re.findall(r"\(entry (\d+)\)", full) == [str(seq) for seq in range(5, gm.head + 1)]


def test_a_fights_summary_cites_the_heaviest_blow_and_the_last_fall(gm):
    first, second = gm.seqs(event="attack_made")
    story = gm.request("GET", "/sessions/1/recap").text
    assert f"7 damage from Brin. (entry {first})" in story
    assert f"are slain by Brin. (entry {second})" in story


def test_a_new_weapon_is_told_by_its_name_and_not_by_all_its_figures(gm):
    gm.do("add_item", character="Brin", item="Sword")
    brin = gm.request("GET", "/sessions/1/recap").text.partition("### Brin")[2].partition("###")[0]
    assert [row for row in brin.splitlines() if "Sword" in row] == [
        "| Actions | none | Sword |",
        "| Items: Sword | none | 1 |",
    ]


def test_a_vault_has_a_note_for_each_session_character_and_topic(gm):
    notes = vault(gm)
    assert set(notes) == {
        "Chronicle.md",
        *(f"Sessions/{name}.md" for name in ("Prologue", "Session 1")),
        *(f"Characters/{name}.md" for name in ("Brin", "Rat 1", "Rat 2")),
        "Topics/The bell.md",
    }
    assert "Note: It tolls. [[The bell]] [[Brin]]" in notes["Sessions/Session 1.md"]
    assert all("[[Session 1]]" in notes[name] and "It tolls" in notes[name] for name in list(notes)[3::3])
    assert "| Kills | 2 |" in notes["Characters/Brin.md"]
    problem(seat(gm, "player", "Brin").request("GET", "/chronicle?audience=gm"), 403, "forbidden")


def test_users_text_stays_text_and_every_link_leads_to_one_note(gm):
    gm.add(MARKUP, "thief", gold=5)
    gm.do("spend_gold", character=MARKUP, amount=1, on=MARKUP)
    gm.do("add_note", text=MARKUP, about=NAMES, note=MARKUP)
    notes = vault(gm)
    paths = list(map(PurePosixPath, notes))
    stems = {path.stem for path in paths}
    assert len({stem.casefold() for stem in stems}) == len(notes) == 7 + len(NAMES)
    assert all(len(path.parts) <= 2 and len(path.name.encode()) < 255 for path in paths)
    assert not any(re.search(r'^\.|^CON$|[<>:"\\|?*#^\[\]]', stem) for stem in stems)
    for text in notes.values():
        assert set(re.findall(r"\[\[(.*?)\]\]", text)) <= stems
        assert "%%" not in text
        assert {tag for tag, _ in Page(MarkdownIt().render(text)).tags} <= {"h1", "h2", "p", "ul", "li", "em", "code"}
    assert f"Note: {MARKUP}" in Page(MarkdownIt().render(notes["Sessions/Session 1.md"])).text

    page = Page(gm.request("GET", "/chronicle").text)
    assert f"Note: {MARKUP}" in page.text
    assert {"svg"} == {tag for tag, _ in page.tags} & {"svg", "script", "b", "img", "link"}
    links, anchors = ({one[name] for _, one in page.tags if name in one} for name in ("href", "id"))
    assert links <= {f"#{anchor}" for anchor in anchors}
