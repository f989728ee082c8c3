"""What there is to say about the counter and the self-test."""

from ..games.reststrom.counter import Counter
from ..keys import BACK, GO, HOLD, STOP
from ..status import command, say
from ..table.self_test import SelfTest
from ..table.settings import MAX_COUNT
from .narrator import Narrator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..status import Offer, Status


class CounterNarrator(Narrator):
    """The count."""

    flow: Counter

    def tell(self, status: "Status") -> None:
        status["phase"] = "counter"
        status["title"] = say("mode.counter")
        status["standing"] = [say("counter.overload", count=self.flow.count())]
        status["headline"] = say("counter.count", count=self.flow.count())
        status["details"] = [say("counter.holds")]

    def offers(self, seat: int) -> "list[Offer]":
        return [
            command(STOP, say("do.count-down"), self.flow.count() > 0),
            command(GO, say("do.count-up"), self.flow.count() < MAX_COUNT),
            command(HOLD + BACK, say("do.count-zero")),
            command(HOLD + STOP, say("do.menu")),
        ]


class SelfTestNarrator(Narrator):
    """The step of the test."""

    flow: SelfTest

    def tell(self, status: "Status") -> None:
        step = "keys" if self.flow.pressed else "colours" if self.flow.pixel is None else "walk"
        status["phase"] = "self-test"
        status["headline"] = say("self-test." + step)
        status["details"] = [say("self-test.any-key")]

    def offers(self, seat: int) -> "list[Offer]":
        return [command(HOLD + STOP, say("do.menu"))]
