"""Stand-ins for what a Pico has and the simulator lacks. Any use of one says so."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Lacking:
    """A module, class or function. It can be imported, so that an unused import does no harm."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __call__(self, *_: object, **__: object) -> "Any":
        """Refuse."""
        raise NotImplementedError(f"a Pico has {self._name}, and the simulator lacks it")

    def __getattr__(self, name: str) -> "Any":
        if name.startswith("__"):  # Python itself looks for these
            raise AttributeError(name)
        return self()

    __getitem__ = __setitem__ = __call__


def lacking(owner: str, names: str) -> "dict[str, Any]":
    """Stand-ins for some of the names in a module or a class."""
    return {name: Lacking(f"{owner}.{name}") for name in names.split()}


def lacks(owner: str, names: str) -> "Any":
    """A base class with stand-ins for those methods."""
    return type("Lacks", (), lacking(owner, names))
