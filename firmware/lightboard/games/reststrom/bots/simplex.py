"""Solves one round as a matrix game: the simplex method in small integers, a pivot at a time.

`payoffs` lists my results row by row, from -ONE to ONE; my picks are the rows. The tableau has a
line for each row and one for the objective. A line is an equation, so it may be scaled freely: it
holds a number for each column, its right-hand side, and the factor of its own variable. Keeping
each line within 14 bits keeps every product within a Pico's small integers.

The desktop compiles these same functions to judge the bot in every position, so they use
only indexing and arithmetic.
"""

from ....const import const

ONE = 4096
TABLEAU_SIZE = 9 * 10 + 2
LABELS_SIZE = 16
MAX_PIVOTS = 20  # rounding could make the method circle

_UNIT = const(8192)
_LOWEST = const(2048)  # payoffs are stretched to lie between this and 14 bits, to lose few digits
_SPAN = const(14336)
_NOISE = const(3)  # a gain up to this may be a rounding error
_SMALLEST_PIVOT = const(64)  # dividing by less would blow the rounding errors up
_SLACK = const(2)  # lets a near-tie go to the larger pivot
_LOW, _HIGH = -2, -1  # where the tableau keeps the extremes of the payoffs


def two_by_two(a: int, b: int, c: int, d: int) -> int:
    """The value of the game with the rows `a b` and `c d`. It needs no tableau."""
    floor = a if a < b else b
    if c > floor and d > floor:
        floor = c if c < d else d
    if (a <= floor and c <= floor) or (b <= floor and d <= floor):
        return floor  # a column holds me to what my safer row ensures, so nobody gains by mixing
    spread = a + d - b - c
    return ((a * d - b * c) * 2 + spread) // (2 * spread)


def small_value(payoffs: list[int], rows: int, columns: int) -> int:
    """The value of a game of up to three rows and columns, in a fifth of a tableau's time.

    Either both players must mix all three picks, or two rows are enough, against two columns.
    """
    if rows == columns == 3:
        a, b, c, d, e, f, g, h, i = payoffs
        x, y, z = _minors(d, e, f, g, h, i), _minors(g, h, i, a, b, c), _minors(a, b, c, d, e, f)
        sign = 1 if x > 0 else -1
        x, y, z = sign * x, sign * y, sign * z
        if x > 0 and y > 0 and z > 0:
            u, v = sign * _minors(b, e, h, c, f, i), sign * _minors(c, f, i, a, d, g)
            if u > 0 and v > 0 and u + v < x + y + z:  # the columns' weights have the same sum
                divisor = (x + y + z >> 16) + 1
                x, y, z = -(-x // divisor), y // divisor, z // divisor
                return (x * a + y * d + z * g + (x + y + z) // 2) // (x + y + z)
    best = -ONE
    for one in range(0, rows * columns, columns):
        other, least = (one + columns) % (rows * columns), ONE
        for left in range(columns):
            right = (left + 1) % columns
            a, b = payoffs[one + left], payoffs[one + right]
            least = min(least, two_by_two(a, b, payoffs[other + left], payoffs[other + right]))
            if least <= best:
                break
        best = max(best, least)
    return best


def start(
    tableau: list[int], labels: list[int], payoffs: list[int], rows: int, columns: int
) -> None:
    """Set up the tableau. `labels` names the variable of each column, then of each line."""
    low = high = payoffs[0]
    for cell in range(1, rows * columns):
        if payoffs[cell] < low:
            low = payoffs[cell]
        elif payoffs[cell] > high:
            high = payoffs[cell]
    tableau[_LOW], tableau[_HIGH] = low, high
    spread = max(1, high - low)
    at = 0
    for first in range(0, rows * columns, columns):
        for cell in range(first, first + columns):
            tableau[at] = _LOWEST + (payoffs[cell] - low) * _SPAN // spread
            at += 1
        tableau[at] = tableau[at + 1] = _UNIT
        at += 2
    for column in range(columns):
        tableau[at + column] = -_UNIT
    tableau[at + columns], tableau[at + columns + 1] = 0, _UNIT
    for label in range(rows + columns):
        labels[label] = label


def pivot(tableau: list[int], labels: list[int], rows: int, columns: int) -> bool:
    """Take one step. Returns False, and changes nothing, once the game is solved."""
    width = columns + 2
    objective = rows * width
    column = 0
    for other in range(1, columns):
        if tableau[objective + other] < tableau[objective + column]:
            column = other
    if tableau[objective + column] >= -_NOISE:
        return False
    line = _tightest_line(tableau, objective, columns, column)
    if line < 0:
        return False

    # The entering variable and the line's own change places.
    factor = tableau[line + column]
    tableau[line + column] = tableau[line + width - 1]
    tableau[line + width - 1] = 0
    for other in range(0, objective + width, width):
        if other != line and tableau[other + column]:
            _eliminate(tableau, other, line, width, column, factor)
    tableau[line + width - 1] = factor
    label = columns + line // width
    labels[column], labels[label] = labels[label], labels[column]
    return True


def value(tableau: list[int], rows: int, columns: int) -> int:
    """My expected result in a solved game."""
    at = rows * (columns + 2) + columns
    total = max(1, tableau[at])
    stretched = max(0, min(_SPAN, (tableau[at + 1] * _UNIT + total // 2) // total - _LOWEST))
    return tableau[_LOW] + (stretched * (tableau[_HIGH] - tableau[_LOW]) + _SPAN // 2) // _SPAN


def weight(tableau: list[int], labels: list[int], rows: int, columns: int, row: int) -> int:
    """How often to pick that row in a solved game, in proportion to the others; below 4,000."""
    for column in range(columns):
        if labels[column] == columns + row:
            return max(0, tableau[rows * (columns + 2) + column] + 2) // 5
    return 0


def _minors(a: int, b: int, c: int, d: int, e: int, f: int) -> int:
    """Given two lines of a game of three, the third's weight in the mix that levels all replies."""
    return (e - f) * a + (f - d) * b + (d - e) * c


def _tightest_line(tableau: list[int], end: int, columns: int, column: int) -> int:
    """Where the line starts that first stops the column from growing; -1 if none does."""
    best, best_room, best_entry = -1, 1, 0
    for line in range(0, end, columns + 2):
        entry = tableau[line + column]
        room = max(0, tableau[line + columns]) + _SLACK
        if entry >= _SMALLEST_PIVOT and room * best_entry < best_room * entry:
            best, best_room, best_entry = line, room, entry
    return best


def _eliminate(
    tableau: list[int], line: int, source: int, width: int, column: int, factor: int
) -> None:
    """Subtract the source line from another, and scale the result back to 14 bits."""
    times = tableau[line + column]
    tableau[line + column] = 0
    source -= line
    largest = 0
    for at in range(line, line + width):
        entry = tableau[at] * factor - tableau[at + source] * times
        tableau[at] = entry
        if entry > largest:
            largest = entry
        elif -entry > largest:
            largest = -entry
    divisor = (largest >> 14) + 1
    half = divisor >> 1
    for at in range(line, line + width):
        tableau[at] = (tableau[at] + half) // divisor
