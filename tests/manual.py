"""The pages of the manual, and the commands and programs that they show."""

import json
import re
import shlex
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parent.parent
PAGES = [
    path.relative_to(ROOT).as_posix()
    for pattern in ("README*.md", "*/README*.md", "docs/**/*.md")
    for path in sorted(ROOT.glob(pattern))
    if not path.parent.name.startswith(".")
]

_BLOCK = re.compile(r"^ *```(\w*)\n(.*?)^ *```", re.MULTILINE | re.DOTALL)
_SHELLS = ("sh", "bash", "shell", "powershell")
# How a command begins where nothing else marks it as one: in a sentence, or in a block that names no language.
_COMMAND = re.compile(
    r"(\w+=\S+ )*((\S*/)?(rhymebook|\.ci/run)( |$)|(\S*/)?(make|python3?|pytest|pipx?|uvx?|git|claude|sha256sum) )"
)


class Shown(NamedTuple):
    line: str
    output: tuple[str, ...] = ()  # lines that the page says it prints


def text_of(page):
    return (ROOT / page).read_text("utf-8")


def programs_in(text):
    return [code for language, code in _BLOCK.findall(text) if language == "python"]


def commands_in(text):
    """In the order of the page, less their comments."""
    parts = _BLOCK.split(text)
    found = []
    for prose, language, code in zip(parts[::3], [*parts[1::3], ""], [*parts[2::3], ""], strict=True):
        sentences = " ".join([prose, *re.findall(r" # .*", code)])
        found += [Shown(span) for span in re.findall(r"`([^`]+)`", " ".join(sentences.split())) if _is_command(span)]
        found += _in_block(language, code.replace("\\\n", ""))
    return [shown._replace(line=re.sub(r"\s+# .*", "", shown.line)) for shown in found]


def _is_command(text):
    return bool(_COMMAND.match(text)) and not text.startswith(("~/", "app/"))


def _in_block(language, code):
    lines = [line.strip() for line in code.splitlines() if line.strip() and not line.strip().startswith("#")]
    if language == "json" and "mcpServers" in code:
        servers = json.loads(code)["mcpServers"].values()
        return [Shown(shlex.join([server["command"], *server["args"]])) for server in servers]
    if language == "console" or any(line.startswith("$ ") for line in lines):
        sessions = (part.splitlines() for part in re.split(r"(?m)^\$ ", "\n".join(lines))[1:])
        return [Shown(line, tuple(output)) for line, *output in sessions]
    return [Shown(line) for line in lines if language in _SHELLS or (language in ("", "text") and _is_command(line))]
