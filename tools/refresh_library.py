"""Write the computed figures into the bundled events, and the base rates beside them.

Usage: python tools/refresh_library.py FOLDER_OF_SERIES

The app never writes to its bundled data, so maintainers use this; `rhymebook figures` checks the result.
"""

import json
import sys
from dataclasses import asdict
from pathlib import Path

from rhymebook.bundled import LIBRARY
from rhymebook.market.aftermath import base_rate
from rhymebook.market.base_rates import BASE_RATES_FILE, INDEX_NAMES
from rhymebook.market.event_figures import figures
from rhymebook.market.other_assets import unmeasured
from rhymebook.market.series import SeriesFolder
from rhymebook.model.event import Event
from rhymebook.model.fields import normalised, with_changes
from rhymebook.storage.records import SIDECAR, read_as
from rhymebook.storage.yaml_write import edited


def refresh_events(series: SeriesFolder) -> None:
    for path in sorted(LIBRARY.glob("[0-9]*.md")):
        if not path.name.endswith(SIDECAR):
            stored = read_as(Event, path)
            event = stored.record.model_copy(update={"other_assets": unmeasured(stored.record)})
            fields = with_changes(Event, event.as_json(), {"conditions": None, **figures(event, series)})
            path.write_bytes(edited(stored, normalised(Event, fields), stored.body).document.text.encode())


def refresh_base_rates(series: SeriesFolder) -> None:
    rates = {index: asdict(base_rate(closes)) for index in INDEX_NAMES if (closes := series.get(index)) is not None}
    lines = (f"  {json.dumps(index)}: {json.dumps(rate)}" for index, rate in rates.items())
    BASE_RATES_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


if __name__ == "__main__":
    folder = SeriesFolder(Path(sys.argv[1]))
    refresh_events(folder)
    refresh_base_rates(folder)
