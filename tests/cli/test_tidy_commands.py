from making import old_episode, put_file


def test_look_act_and_undo(book, run):
    old_episode(book, "EP_OLD", "2001-01-01", outcome__result="Fine")
    original = book.load("EP_OLD").path
    text = original.read_text()
    copy = put_file(book, "episodes/2001/EP_OLD 2.md", text.replace("Fine", "Poor"))

    conflict, old = run.json("tidy")["findings"]
    assert (conflict["kind"], conflict["path"], old["kind"]) == ("conflict", "episodes/2001/EP_OLD 2.md", "old")
    assert "+  result: Poor" in run("tidy", "diff", conflict["key"]).stdout
    assert run("tidy", "link", conflict["key"]).returncode == 1
    assert "EP_OLD 2.md" in run("tidy", "archive", "conflict", "--dry-run").stdout
    assert copy.exists()

    done = run.json("tidy", "archive", conflict["key"], "old")
    assert (copy.exists(), run.json("tidy")["findings"]) == (False, [])
    assert run("tidy", "archive", conflict["key"]).returncode == 1
    assert [found["run"] for found in run.json("tidy", "runs")["runs"]] == [done["run"]]

    assert run("tidy", "undo").returncode == 0
    assert (original.read_text(), copy.read_text()) == (text, text.replace("Fine", "Poor"))
    assert run("tidy", "undo").returncode == 1
