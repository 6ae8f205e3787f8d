import os
from pathlib import Path

import pytest

from making import event, put_file
from rhymebook.index.book import Book
from rhymebook.journal.edit import translate
from rhymebook.search import search


def write(book, name, body, file=None):
    fields = f"episode_id: {name}\ntimestamp: 2020-01-01\nnarrative:\n  trigger: Call\n  decision: Hold"
    path = put_file(book, f"episodes/{file or name}.md", f"---\n{fields}\n---\n{body}\n")
    os.utime(path, (1e9, 1e9))  # long settled
    return path


def index_file():
    (path,) = Path(os.environ["RHYMEBOOK_CACHE"]).glob("*.sqlite")
    return path


@pytest.mark.parametrize("file", ["A", "我的\u3000笔记"])
def test_edits_by_hand_are_followed_at_once(book, file):
    path = write(book, "A", "kiwi", file)
    assert search(book, "kiwi").total == 1
    for old, new in (("kiwi", "plum"), ("plum", "lime")):
        path.write_text(path.read_text().replace(old, new))
        assert (search(book, old).total, search(book, new).total) == (0, 1)
    path.unlink()
    assert search(book, "lime").total == 0


def test_a_sidecar_is_followed(book):
    event(book, "ME_A", "2000-01-01", "misc")
    assert search(book, "果园").total == 0
    sidecar = translate(book, "ME_A", {"body": "果园"})
    assert search(book, "果园").total == 1
    sidecar.path.unlink()
    assert search(book, "果园").total == 0


def test_only_what_changed_is_read_again(book, monkeypatch):
    write(book, "A", "kiwi")
    write(book, "B", "kiwi")
    search(book, "kiwi")
    read = []
    monkeypatch.setattr(Book, "screen", staticmethod(lambda record, body: read.append(record.id) or (record, body)))
    write(book, "B", "a plum")
    assert search(Book(book.root), "plum").total == search(book, "plum").total == 1
    assert read == ["B"]


@pytest.mark.parametrize("remove", [Path.unlink, lambda path: path.write_text(path.read_text().replace("qzxwv", ""))])
def test_removed_text_leaves_the_file_without_another_search(book, remove):
    for number in range(30):
        write(book, f"N{number}", f"filler {number}")
    path = write(book, "A", "qzxwv")
    assert book.catalog.rows
    assert b"zxwv" not in index_file().read_bytes()  # The text tables wait for the first search.
    assert search(book, "qzxwv").total == 1
    assert b"zxwv" in index_file().read_bytes()
    remove(path)
    assert book.catalog.rows
    assert b"zxwv" not in index_file().read_bytes()


def test_the_index_is_disposable(book):
    write(book, "A", "kiwi")
    assert search(book, "kiwi").total == 1
    book.indexer.database.discard()
    assert search(book, "kiwi").total == 1
    book.indexer.database.close()
    index_file().write_bytes(b"damaged" * 1000)
    assert search(book, "kiwi").total == 1


def test_a_new_word_of_the_users_vocabulary_is_used(book):
    write(book, "A", "kiwi")
    assert search(book, "猕猴桃").total == 0
    put_file(book, "vocabulary.yaml", "tags:\n  - id: kiwi\n    zh: 猕猴桃\n")
    assert search(book, "猕猴桃").total == 1
