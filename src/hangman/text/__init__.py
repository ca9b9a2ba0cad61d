"""Messages: an id and its values, which become words only when a front end shows them.

The id is the English, as gettext has it, so a mode says all that it has to say in its own file.
"""

from collections.abc import Mapping
from contextvars import ContextVar
from gettext import NullTranslations
from typing import LiteralString

CATALOGUE = ContextVar("catalogue", default=NullTranslations())  # noqa: B039


class Message:
    __slots__ = ("id", "number", "plural", "values")

    def __init__(
        self, id: str, values: Mapping[str, object], plural: str = "", number: int = 1
    ) -> None:
        self.id, self.values, self.plural, self.number = id, values, plural, number

    def __str__(self) -> str:
        catalogue = CATALOGUE.get()
        if self.plural:
            return catalogue.ngettext(self.id, self.plural, self.number).format_map(self.values)
        return catalogue.gettext(self.id).format_map(self.values)

    def __repr__(self) -> str:
        return f"Message({self.id!r}, {self.values!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.id, self.values) == (other.id, other.values)

    def __hash__(self) -> int:
        return hash((self.id, *self.values.values()))

    def with_values(self, **values: object) -> "Message":
        return Message(self.id, {**self.values, **values}, self.plural, self.number)


Text = Message | str  # A plain string is a user's own text, and is shown as it is.


def _(id: Message | LiteralString, /, **values: object) -> Message:
    """A message by its id, or else that message with more values.

    >>> print(_("No, there is no {letter}.", letter="Z"))
    No, there is no Z.
    """
    return id.with_values(**values) if isinstance(id, Message) else Message(id, values)


def ngettext(one: str, many: str, number: int, /, **values: object) -> Message:
    """
    >>> print(ngettext("{count} word", "{count} words", 1200))
    1,200 words
    """
    return Message(one, {"count": f"{number:,}", **values}, many, number)


def joined(*parts: Text, between: str = " ") -> Text:
    """Whole sentences or labels, one after another. Empty ones are left out."""
    kept = {f"_{place}": part for place, part in enumerate(parts) if part}
    if len(kept) < 2:
        return next(iter(kept.values()), "")
    return Message(between.join(f"{{{name}}}" for name in kept), kept)
