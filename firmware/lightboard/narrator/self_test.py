"""What there is to say about the self-test."""

from ..keys import HOLD, STOP
from ..status import command, say
from ..table.self_test import SelfTest
from .narrator import Narrator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..status import Offer, Status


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
