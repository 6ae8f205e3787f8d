import io
import re

import docx
import pytest

from making import codes, old_episode
from rhymebook.errors import RhymebookError
from rhymebook.i18n import speaking
from rhymebook.journal.clients import add_client
from rhymebook.journal.edit import edit_settings
from rhymebook.model.settings import Settings
from rhymebook.reports.client_brief import brief, export


def test_it_says_what_the_client_did_in_falls(demo_book):
    text = export(demo_book, "C004", ".md").decode()
    assert "4 decisions: 1 followed, 2 not followed, 1 with no response recorded" in text.partition("In falls")[2]
    assert "R5 is too risky for C004, whose level was R4" in text
    assert docx.Document(io.BytesIO(export(demo_book, "C004", ".docx"))).paragraphs[0].text == "Demo client 4"


def test_nothing_of_a_restricted_client_is_exported(book):
    add_client(book, {"name": "Open person"})
    add_client(book, {"name": "Hidden person", "status": "restricted"})
    old_episode(book, "Own", "2024-01-01", clients="C001")
    old_episode(book, "Shared", "2024-01-02", clients="C001, C002")
    text = export(book, "C001", ".md").decode()
    assert ("Own" in text, "Shared" in text) == (True, False)
    assert "Shared" in str(brief(book, "C002"))
    with pytest.raises(RhymebookError) as error:
        export(book, "C002", ".html")
    assert codes(error) == ["restricted"]


@pytest.mark.parametrize(("code", "words"), [("en", "Rebalance When Markets Move. "), ("zh", "分三笔补回目标仓位，")])
def test_the_longest_history_prints_on_one_page(book, browser, code, words):
    long = words * 60
    table = {f"{n}{words}": long for n in range(9)}
    add_client(book, {"name": long, "goals": [long] * 9, "preferences": table, "holdings": table})
    edit_settings(book, Settings, "rhymebook.yaml", {"disclaimer": words * 10})
    for n in range(1, 21):
        result = {"outcome__result": long, "outcome__client_action": "partly"} if n > 8 else {"review_on": "2030-01-01"}
        story = {"title": long, "narrative__decision": long, "tags": "panic", "product_risk": "R3"}
        old_episode(book, f"EP_{n}", f"2024-01-{n:02}", clients="C001", **story, **result)
    page = browser.new_page()
    with speaking(code):
        page.set_content(export(book, "C001", ".html").decode())
    printed = page.pdf(prefer_css_page_size=True)
    page.close()
    assert len(re.findall(rb"/Type\s*/Page\b", printed)) == 1


def test_a_clients_papers_give_other_clients_by_id(book, run):
    for name in ("Ines Marsh", "郭晓燕"):
        add_client(book, {"name": name})
    told = {"narrative__decision": "Ines and 郭阿姨 stay", "outcome__result": "晓燕 sold"}
    old_episode(book, "Shared", "2024-01-02", clients="C001, C002", tags="panic", **told)
    for text in (export(book, "C001", ".md").decode(), run("falls", "--depth", 20, "--client", "C001").stdout):
        assert ("Ines" in text, "C002" in text, re.findall("[郭燕]", text)) == (True, True, [])
