"""What is released is promised for good: public_surface.txt lists it, and may only gain lines."""

import json
import shlex
from datetime import date
from pathlib import Path

import surveying
from calling import put_call
from commanding import commands, run_here
from making import daily, put_file, put_series
from rhymebook.journal.edit import edit
from rhymebook.model.dates import add_months
from staging import EDITED, EXPIRED, lay_out_files, leave_a_conflict_copy, local_publishers, propose, staged

LISTED = Path(__file__).with_name("public_surface.txt")
PAUSE = "'The Fed has paused after a long run of hikes, inflation is cooling and a soft landing looks likely'"
BOUGHT = "Date,Symbol,Side,Quantity,Price,Account\n2024-04-04,KO,Buy,10,5.5,U7712301\n"
INVENTED = {
    "bought.csv": BOUGHT,
    "sold.csv": BOUGHT + "2024-04-08,KO,Sell,10,6,U7712301\n2024-04-09,XYZ,Cancel Buy,1,2,U7712301\n",
    "chat.txt": "2025-05-12 stocks up 3%. Bought SPY.",
    "notes/2025-01-02.md": "Why: Yields jumped\nDecision: Wait",
    "notes/other.md": "Some text",
    "list.csv": "Name,Risk level\nAl,R2",
}


def replies(book):
    """Run each command until all its keys have had a value."""
    seen, names = surveying.Replies(), dict(commands())

    def ask(line):
        words = ["rhymebook", *shlex.split(line)]
        name = next(name for size in (3, 2) if (name := " ".join(words[:size])) in names)
        done = run_here(*words[1:], "--json")
        assert done.stdout, (line, done.stderr)
        seen.add(name, reply := json.loads(done.stdout))
        return reply

    ask("init")
    name = ask("log --trigger Called --decision Hold")["id"]
    for line in (f"set {name} title=Mine", f"show {name}", f"delete {name}", f"restore {name}", f"history {name}"):
        ask(line)
    for line in ("list episodes", "search gold", "due", "stats --by regime", "patterns suggest", "brief"):
        ask(line)
    ask(f"like {PAUSE} --as-of 2023-12-14 --now inflation=3.1 --now policy_rate=5.3")
    ask("like 'Banks are failing, but there is no sign of recession' --as-of 2023-06-01 --top 1")
    ask("falls --index sp500 --depth 17 --within 365 --mix stocks=60,bonds=40 --amount 500000 -o falls.md")
    ask("like 'The S&P 500 has fallen 17% in five weeks' --from-data --as-of 2022-06-30 --mix 60/40 --amount 500000")
    ask("like 'Stocks are rising' --from-data --as-of 2040-01-01")
    ask("like 'ChiNext fell 30%'")
    ask("calls")
    ask("stats --by author -o pack.md")
    ask(f"report {PAUSE} -o report.md")
    ask("patterns export -o playbook.md")

    client = ask("client add Invented")["id"]
    ask(f"client assess {client} --level C3 --until 2999-01-01 --score 52 --method Form --note First")
    ask(f"client show {client}")
    ask(f"client brief {client} -o brief.md")

    ask("client letter C006 --year 2025 -o letter.md")

    Path("notes").mkdir()
    for name, text in INVENTED.items():
        Path(name).write_text(text, "utf-8")
    ask("log --from chat.txt")
    ask("import notes")
    ask("client import list.csv --assessed-on 2025-01-15")
    ask("trades import trades.csv")
    ask("trades import bought.csv")
    ask(f"trades import sold.csv --client {client}")
    ask("import sheet.csv")
    ask("export -o journal.json")
    Path("zero.csv").write_text("Date,Close\n2024-01-02,100\n2024-01-03,0\n2024-01-04,101\n2024-01-05,102\n")
    ask("data import zero.csv --name zero")
    with local_publishers() as addresses:
        ask(f"data fetch fed shiller {shlex.join(addresses)} --address shiller={addresses[-1].partition('=')[2]}/gone")
    for line in ("fetch prices --dry-run", "list", "rename zero nought", "delete nought", "history", "restore nought"):
        ask(f"data {line}")
    ask("figures ME_OWN --series series")

    ask("audit verify --head 0123456789ab")
    ask(f"audit accept {EDITED} --reason Misheard")
    ask(f"history {EDITED}")
    ask("audit bundle --client C001 -o bundle.zip")
    ask(f"purge {EXPIRED}")

    ask("tidy")
    ask("tidy link broken-link")
    ask("tidy archive old")
    ask("tidy runs")
    edit(book, "EP_OLD", {"status": "active"})
    ask("tidy undo")
    put_file(book, "clients/other.md", f"---\nclient_id: {client}\nname: Someone else\n---\n")
    ask("tidy renumber duplicate-id")

    propose(book, "PR_1", title="Theirs")
    propose(book, "PR_2", title="Another")
    ask("inbox")
    ask("inbox approve PR_1")
    ask("delete EP_LINKING")
    ask("inbox show PR_2")
    ask("inbox reject PR_2")

    last_year = book.today().year - 1
    put_series(book, "fund", daily({f"{last_year - 1}-09-01": 100, f"{last_year}-12-31": 120}))
    for month in range(12):
        put_call(book, add_months(date(last_year - 1, 10, 2), month), "buy", "fund")
    ask("stats")

    put_file(book, "episodes/bad.md", "---\nepisode_id: E1\ntimestamp: soon\n---\n")
    ask("validate episodes/bad.md")
    return dict(seen.sections())


def facts(text):
    title = None
    for line in text.splitlines():
        if line.startswith("["):
            yield (title := line)
        elif line and not line.startswith("#"):
            yield f"{title} {line}"


def test_all_that_is_listed_is_offered_and_all_that_is_offered_is_listed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lay_out_files()
    book = staged()
    leave_a_conflict_copy(book)
    answered = replies(book)
    with_json = [name for name, command in commands() if any("--json" in option.opts for option in command.params)]
    assert [name for name in with_json if f"json {name}" not in answered] == [], "run these in replies()"

    sections = [
        *surveying.python_api(),
        *sorted(surveying.command_lines()),
        *sorted(answered.items()),
        *surveying.mcp_tools(book),
        *surveying.model_fields(),
    ]
    listed = LISTED.read_text("utf-8")
    offered = listed.partition("\n\n")[0] + "\n" + "".join("\n".join(["", f"[{t}]", *s, ""]) for t, s in sections)
    (today := tmp_path / LISTED.name).write_text(offered, "utf-8")

    assert [fact for fact in facts(offered) if "NEVER FILLED" in fact] == [], "give these a value in replies()"
    lost, new = (sorted(set(facts(one)) - set(facts(other))) for one, other in ((listed, offered), (offered, listed)))
    assert not lost, "\n".join(["Promised, but gone or changed:", *lost, f"What is offered now: {today}"])
    assert not new, "\n".join(["Offered, but not listed:", *new, f"To promise it for good: cp {today} {LISTED}"])
