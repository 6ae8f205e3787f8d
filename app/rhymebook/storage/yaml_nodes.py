"""YAML as nodes: text as typed, with positions. Nothing is ever constructed, so YAML guesses no types."""

from typing import Any

import yaml

from rhymebook.i18n import _
from rhymebook.model.problem import RhymebookError, refusal

MAX_DEPTH = 32
MAX_NODES = 100_000

_LOADER: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class _Composer(_LOADER):  # type: ignore[misc]
    """Working out each node's tag would take a third of the time, and nothing looks at tags."""

    def resolve(self, _kind: object, _value: object, _implicit: object) -> str:
        return ""

    def descend_resolver(self, _parent: object, _index: object) -> None:
        pass

    def ascend_resolver(self) -> None:
        pass


def compose(source: str) -> yaml.Node | None:
    # libyaml composes by recursion, which deep nesting would overflow; its event parser does not recurse.
    if len(source) > 300 and sum(map(source.count, "[{-?:,")) > 300:
        _refuse_excess(source)
    node: yaml.Node | None = _Composer(source).get_single_node()
    return node


def _refuse_excess(source: str) -> None:
    depth = 0
    try:
        for count, event in enumerate(yaml.parse(source, Loader=_LOADER)):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH or count > 2 * MAX_NODES:
                raise too_complex()
    except yaml.MarkedYAMLError as error:
        # The scanner looks ahead, and may meet its own limit before ours.
        raise too_complex() if "depth" in (error.problem or "") else error from None


def too_complex() -> RhymebookError:
    return refusal(
        "too-complex",
        _(
            "The front matter nests deeper than {depth} or holds over {nodes:,} values.",
            depth=MAX_DEPTH,
            nodes=MAX_NODES,
        ),
        _("Move long material to the body or to an attachment."),
        line=1,
    )
