"""The one owner of the picks before the reveal."""

from ..const import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence


class SecretPicks:
    """Gives out only who is ready, and then all picks at once.

    A pick has two parts, which add up: a card (a chip or a crossing) and, if the game has one, a
    vote.
    """

    def __init__(self, players: int) -> None:
        self._cards: list[int | None] = [None] * players
        self._votes = [0] * players
        self._picks: list[int | None] = [None] * players

    def choose_card(self, player: int, card: int | None) -> None:
        """Choose a card, in place of the one before. None puts it back."""
        self._cards[player] = card

    def choose_vote(self, player: int, vote: int) -> None:
        """Choose a vote, in place of the one before."""
        self._votes[player] = vote

    def confirm(self, player: int, legal: "Sequence[int]") -> bool:
        """Make the player ready, if what is chosen is one of the legal picks."""
        card = self._cards[player]
        if card is not None and card + self._votes[player] in legal:
            self._picks[player] = card + self._votes[player]
        return self.is_ready(player)

    def hand_in(self, player: int, pick: int) -> None:
        """Take a bot's whole pick."""
        self._picks[player] = pick

    def withdraw(self, player: int) -> None:
        """Forget all that the player has chosen."""
        self._cards[player] = self._picks[player] = None
        self._votes[player] = 0

    def own(self, player: int) -> tuple[int | None, int]:
        """The card and the vote, for the player's own phone and nothing else."""
        return self._cards[player], self._votes[player]

    def has_begun(self, player: int) -> bool:
        """Whether the player has chosen anything, which the others have seen as a blink."""
        return self._cards[player] is not None or self._votes[player] != 0

    def is_ready(self, player: int) -> bool:
        """Whether the player's pick is confirmed."""
        return self._picks[player] is not None

    def all_ready(self) -> bool:
        """Whether every pick is confirmed."""
        return None not in self._picks

    def reveal(self) -> list[int]:
        """All the picks once everyone is ready, and none before."""
        return [pick or 0 for pick in self._picks] if self.all_ready() else []
