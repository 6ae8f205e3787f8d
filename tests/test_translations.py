import re
import runpy
from pathlib import Path
from string import Formatter

from babel.messages.pofile import read_po

from rhymebook.i18n import _, ngettext, speaking

TOOL = runpy.run_path(str(Path(__file__).parent.parent / "tools" / "update_catalogue.py"))


def first(forms):
    return forms if isinstance(forms, str) else forms[0]


def catalogue():
    with TOOL["CATALOGUE"].open("rb") as file:
        return {first(message.id): first(message.string) for message in read_po(file) if message.id}


def placeholders(text):
    return {(name, style) for _text, name, style, _conversion in Formatter().parse(text) if name}


def test_the_catalogue_holds_just_the_sources_messages():
    assert set(catalogue()) == set(map(first, TOOL["source_messages"]())), "run: python tools/update_catalogue.py"


def test_each_message_is_translated_with_its_placeholders():
    messages = catalogue()
    assert [english for english, chinese in messages.items() if not chinese] == []
    plurals = {forms[0]: forms[1] for forms in TOOL["source_messages"]() if not isinstance(forms, str)}
    wanted = {english: placeholders(plurals.get(english, english)) for english in messages}
    assert [english for english, chinese in messages.items() if wanted[english] != placeholders(chinese)] == []
    sentences = {
        english: chinese for english, chinese in messages.items() if len(re.findall(r"\b[a-z]+ ", english)) > 2
    }
    assert [english for english, chinese in sentences.items() if not re.search("[一-鿿]", chinese)] == []


def test_the_compiled_catalogue_is_current():
    with speaking("zh"):
        assert {english: _(english) for english in catalogue()} == catalogue(), "run: python tools/update_catalogue.py"
        assert _("") == ""


def test_chinese_has_one_plural_form():
    assert ngettext("{count} case", "{count} cases", 2) == "2 cases"
    with speaking("zh"):
        assert ngettext("{count} case", "{count} cases", 2) == catalogue()["{count} case"].format(count=2)
