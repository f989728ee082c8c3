"""What changes at the table when a phone takes a seat or loses it."""

from ..table.settings import GARAGE, WHO
from ..table.table import Table


def welcome(table: Table, seat: int) -> None:
    """If one person played last time, and is not there, turn that line-up round to this seat."""
    people, values = table.settings.people(), table.settings.values
    if len(people) != 1 or table.pads.plugged(people[0]):
        return
    quarters, before = seat - people[0], dict(values)
    for names in (WHO, GARAGE):
        for old in range(4):
            values[names[(old + quarters) % 4]] = before[names[old]]
    if values["first"]:
        values["first"] = (table.settings.number("first") - 1 + quarters) % 4 + 1
    table.display.redraw()


def vacate(table: Table, seat: int) -> None:
    """Forget what is pending at a seat, confirmed or not, and show that on its lamp."""
    table.withdraw(seat)
    table.display.refuse(seat)
    table.display.update_signals()
