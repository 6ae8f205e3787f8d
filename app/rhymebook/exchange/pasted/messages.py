"""A pasted chat or thread of e-mails as its messages, oldest first: who wrote what, and when."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import groupby

from rhymebook.exchange.pasted.days import FULL_DATE, YEARLESS_DATE
from rhymebook.model.dates import WEEKDAY
from rhymebook.text import any_case

SHORT_DATE = r"(?<![\d.])\d\d?[-/.] ?\d\d?[-/.] ?\d\d(?![\d:])"  # whose year has two digits
_WEEKDAY = rf"(?:{WEEKDAY}[a-z]{{0,6}}|\(?(?:星期|周)[一二三四五六日天]\)?)"
_DATE = (
    rf"(?:(?:{_WEEKDAY},? )?(?:{FULL_DATE}|{SHORT_DATE}|{YEARLESS_DATE}|\d\d?[-/]\d\d?)(?: ?{_WEEKDAY})?"
    rf"|today|yesterday|今天|昨天|前天|{_WEEKDAY})"
)
_TIME = r"(?:[上下中]午|晚上|凌晨|早上)? ?\d\d?[:.h]\d\d(?:[:.]\d\d)?(?: ?[ap]\.? ?m\b\.?)?"
_CLOCK = _TIME.replace("[:.h]", ":")
_STAMP = rf"(?P<stamp>{_DATE},? ?(?:at |à |um )?{_TIME}|{_CLOCK}(?:,? {_DATE})?)"
_NAME = r"(?P<name>[^\s:：,，。?？!！>][^:：，。?？!！]{0,59}?)"
_SAYS = r"(?:[:：] ?(?P<text>.*))"
_STAMPED = [
    any_case(rf"\[{_STAMP}\] ?{_NAME}{_SAYS}?"),  # WhatsApp on an iPhone or the web, Teams
    any_case(rf"{_STAMP} [-–] {_NAME}{_SAYS}"),  # WhatsApp on Android
    any_case(rf"{_NAME},? ?[ (（\[]{_STAMP}[)）\]]?(?:[:：](?!\d) ?(?P<text>.*))?"),  # WeChat, Slack, Telegram
    any_case(rf"{_STAMP} (?P<name>[^\s:：,，。]{{1,20}}(?: [^\s:：,，。]{{1,20}})?){_SAYS}?"),  # QQ
]
_NOTICE = any_case(rf"(?=.{{0,12}}\d[-/.]\d){_STAMP} [-–] [^:：]*")
_STAMP_ALONE = any_case(rf"[-—– ]*(?:{_STAMP}|(?P<day>{FULL_DATE}))(?: \(.{{1,20}} ago\))?[-—– ]*")
_NAME_ALONE = any_case(
    r"(?P<name>[^\s:：,，。?？!！.>][^:：,，。?？!！<]{0,39}?|(?-i:[A-Z]\w+, [A-Z]\w+))(?: ?<.*>)?[:：]?"
)
_UNSTAMPED = any_case(rf"(?P<name>[^\W\d][^\s:：,，。]{{0,15}}(?: [^\s:：,，。]{{1,15}}){{0,2}}){_SAYS}")
_GMAIL_TO = any_case(r"(?:to|发送至) (?P<name>[^.?!]{1,60})")
_NOT_SAID = any_case(
    r"<[^<>]{1,40}>|\[[^\[\]]{1,12}\]|(?:image|video|audio|sticker|gif|document) omitted|.{0,30}撤回了一条消息"
    r"|(?:this message was|you) deleted.{0,15}|missed \w+ call.*|messages and calls are end-to-end.*"
    r"|消息和通话.{0,9}端到端.*"
    r"|「.*[:：].*」|引用.{1,20}[:：].*|[- ]{5,}"
)

_HEADER = any_case(
    r"\**(?:(?P<name>from|von|de|发件人|寄件者|寄件人)|(?P<to>to|an|à|para|收件人|收件者)"
    r"|(?P<stamp>sent|date|gesendet|datum|envoyé|enviado|发送时间|发送日期|日期|时间|寄件日期)"
    r"|(?P<subject>subject|betreff|objet|asunto|主 ?题|主旨)|b?cc|reply-to|importance|attachments|抄送|副本|附件)"
    r" ?[:：]\** *(?P<value>.*)"
)
_WROTE = [
    any_case(
        rf"(?:on|am|le|el) (?P<stamp>.{{6,50}}?{_CLOCK}|.{{0,12}}{FULL_DATE}),? (?P<name>.+?) ?(?:wrote|a écrit) ?:"
    ),
    any_case(rf"在 ?(?P<stamp>.{{6,40}}?{_CLOCK})[，,] ?(?P<name>.+?) ?[写寫]道[:：]"),
    any_case(r"(?P<name>.+?) ?于 ?(?P<stamp>\d{4}.{4,30}?) ?[写寫]道[:：]"),
]
_DIVIDER = any_case(r"[-_= ]{2,}(?:original message|forwarded message|[原转]\w{1,3}邮件)?[-_= ]{3,}|begin forwarded.*")
_SIGN_OFF = any_case(
    r"(?:--|(?:(?:with |very )?(?:kind(?:est)?|best|warm(?:est)?|many) )?(?:regards|wishes|thanks)|best|all the best"
    r"|thank you|cheers|warmly|yours(?: \w+)?|sincerely(?: yours)?|此致|祝好|顺[祝颂]\w{2}|谢谢)[,，.。!！]?"
    r"|(?:sent from|get outlook for) .{1,30}|发自我的.{1,20}"
)
_GREETING = re.compile(r"(?=.{,84}$)\S+(?: \S+){0,3} ?[,，:：]")
_QUOTED = re.compile(r"(?:> ?)+")
_UNSEEN = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u202a\u202c\u2068\u2069\ufeff"))
_LONGEST_HEAD = 200  # characters of a line that only says who wrote, and when


@dataclass
class Message:
    """`name` and `stamp` are as written, and empty where the paste does not give them."""

    name: str = ""
    stamp: str = ""
    lines: list[str] = field(default_factory=list)
    to: str = ""
    subject: str = ""

    @property
    def text(self) -> str:
        return "\n".join(self.lines).strip()


def messages_in(text: str, is_speaker: Callable[[str], bool], is_label: Callable[[str], bool]) -> list[Message]:
    """The messages, or none where the text is a plain note.

    Without stamps, "Name: words" is a chat only if someone `is_speaker`, or speaks twice. A label is nobody's name.
    """
    text = text.translate(_UNSEEN)
    if not re.search(r"(?i)[:：]|\d[.h]\d\d", text):  # Every kind of heading has a colon or a time.
        return []
    lines = [" ".join(line.split()) for line in text.splitlines()]
    found = _mails(lines) or _stamped_chat(lines, is_label) or _plain_chat(lines, is_speaker, is_label)
    return [message for message in found if message.text]


def _mails(lines: list[str]) -> list[Message]:
    """A reply stands above what it answers, or around it. Each depth of quoting has its own writer."""
    top = Message()
    mails, writing = [top], {0: top}
    announced = None  # by "On Monday, X wrote:", and yet to begin
    for depth, run in groupby(lines, _depth):
        for part in _parts([_QUOTED.sub("", line, count=1) if depth else line for line in run]):
            if isinstance(part, Message):
                mails.append(part)
                announced = part
            elif part or not announced:
                if announced:
                    writing[depth], announced = announced, None
                elif depth not in writing:
                    writing[depth] = Message()
                    mails.append(writing[depth])
                writing[depth].lines.append(part)
    for mail in mails:
        mail.lines = _unsigned(mail.lines, mail.name)
    return mails[::-1] if any(mail.name or mail.to for mail in mails) else []


def _depth(line: str) -> int:
    quoted = _QUOTED.match(line)
    return quoted[0].count(">") if quoted else 0


def _parts(lines: list[str]) -> Iterator[Message | str]:
    """The lines, with an empty message in place of each block of headers."""
    place = 0
    while place < len(lines):
        mail, size = _headers(lines[place : place + 16]) or _wrote(lines[place : place + 2]) or (None, 1)
        if mail or not _DIVIDER.fullmatch(lines[place][:_LONGEST_HEAD]):
            yield mail or lines[place]
        place += size


def _headers(lines: list[str]) -> tuple[Message, int] | None:
    values: dict[str, str] = {}
    size = 0
    for number, line in enumerate(lines, 1):
        found = _HEADER.fullmatch(line)
        if found:
            key = next((key for key in ("name", "to", "stamp", "subject") if found[key]), "")
            if key and key in values:
                break
            values[key], size = found["value"], number
        elif not size or (line and not ("@" in line and lines[number - 2].endswith((";", ",")))):
            break
    values.pop("", None)
    is_mail = len(values) > 1 and not values.keys().isdisjoint(("name", "to"))
    return (Message(lines=[], **values), size) if is_mail else None


def _wrote(lines: list[str]) -> tuple[Message, int] | None:
    """Such a line is often wrapped."""
    for size in (1, 2) if lines[0] else ():
        line = " ".join(lines[:size])
        if len(line) < _LONGEST_HEAD and line.endswith((":", "：")):
            for found in filter(None, (wrote.fullmatch(line) for wrote in _WROTE[: None if size == 1 else 1])):
                return Message(found["name"], found["stamp"]), size
    return None


def _unsigned(lines: list[str], sender: str) -> list[str]:
    """Up to the closing words or the sender's name. A "Thanks" that opens a mail closes nothing."""
    said = [place for place, line in enumerate(lines) if line]
    is_greeted = bool(said and _GREETING.fullmatch(lines[said[0]]))
    names = set(re.findall(r"\w+", sender.partition("<")[0]))

    def closes(line: str) -> bool:
        signed = re.findall(r"\w+", re.split("[|,，]", line)[0])
        return bool(_SIGN_OFF.fullmatch(line) or (signed and names.issuperset(signed) and line[-1] not in ".?!。？！"))

    return lines[: next((place for place in said[1 + is_greeted :] if closes(lines[place])), None)]


def _stamped_chat(lines: list[str], is_label: Callable[[str], bool]) -> list[Message]:
    messages: list[Message] = []
    day, place = "", 0  # The day of the last divider serves the messages that give only a time.
    while place < len(lines):
        line, following = lines[place], lines[place + 1] if place + 1 < len(lines) else ""
        place += 1
        if _STAMP_ALONE.fullmatch(line):
            day = line if re.search(_DATE, line, re.IGNORECASE) else day
        elif head := _head(line, following, is_label):
            messages.append(head[0])
            place += head[1]
            if re.search(_DATE, head[0].stamp, re.IGNORECASE):
                day = head[0].stamp
            head[0].stamp = day
        elif messages and not messages[-1].lines and (to := _GMAIL_TO.fullmatch(line)):
            messages[-1].to = to["name"]
        elif messages and not _NOTICE.fullmatch(line):
            messages[-1].lines.append(line)
    for message in messages:
        said = [line for line in message.lines if not _NOT_SAID.fullmatch(line)]
        message.lines = _unsigned(said, message.name) if message.to else said
    is_chat = len(messages) > 1 or any(message.stamp for message in messages)
    return messages if is_chat else []


def _head(line: str, following: str, is_label: Callable[[str], bool]) -> tuple[Message, int] | None:
    """The message that a line begins, and how many further lines its heading takes."""
    for found in filter(None, (stamped.fullmatch(line) for stamped in _STAMPED)):
        if _could_be_name(found["name"]) and not is_label(found["name"]):
            return Message(found["name"], found["stamp"], [found["text"]] if found["text"] else []), 0
    named, stamp = _NAME_ALONE.fullmatch(line), _STAMP_ALONE.fullmatch(following)
    if named and stamp and stamp["stamp"] and (re.search(_DATE, following, re.IGNORECASE) or _is_titled(line)):
        return Message(named["name"], stamp["stamp"]), 1
    return None


def _is_titled(line: str) -> bool:
    """Above a bare time, as in Slack, only two or three capitalised words are a name, and not the last message."""
    return bool(re.fullmatch(r"\w+(?: [\w'’.-]+){1,2}", line)) and all(word[0].isupper() for word in line.split())


def _could_be_name(name: str) -> bool:
    """No message begins with "Call me at 10:30"."""
    is_prose = re.search(r"\b(?:at|by|until|till|from|before|after|around|on|for|to)$|[天午在到]$", name)
    return not is_prose and len(name.split()) <= 6


def _plain_chat(lines: list[str], is_speaker: Callable[[str], bool], is_label: Callable[[str], bool]) -> list[Message]:
    messages: list[Message] = []
    day = ""
    for line in lines:
        found = _UNSTAMPED.fullmatch(line)
        if _STAMP_ALONE.fullmatch(line):
            day = line if re.search(_DATE, line, re.IGNORECASE) else day
        elif found and (is_speaker(found["name"]) or not is_label(found["name"])):
            messages.append(Message(found["name"], day, [found["text"]]))
        elif messages and not _NOT_SAID.fullmatch(line):
            messages[-1].lines.append(line)
    names = [message.name for message in messages]
    speakers = {name for name in set(names) if is_speaker(name)}
    has_labels = any((found := _UNSTAMPED.fullmatch(line)) and is_label(found["name"]) for line in lines)
    is_chat = len(speakers) > 1 or (not has_labels and (speakers or len(set(names)) < len(names)))
    return messages if is_chat and len(set(names)) > 1 else []
