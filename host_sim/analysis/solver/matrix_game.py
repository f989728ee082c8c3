"""Solves a zero-sum matrix game by the simplex method, in floats.

The solver compiles `solve_in_place` with numba. A cached `advise` runs it as it stands, on lists,
which spares it the import.
"""

from collections.abc import Sequence
from typing import Any

WIDTH = 9  # eight columns and the right-hand side; likewise eight rows and the objective

_SHIFT = 2.0  # makes every payoff positive
_NOISE = 1e-11
_SMALLEST_PIVOT = 1e-9
# Each row is shifted by another multiple of this, to break the ties in which the method could
# cycle.
_NUDGE = 1e-13
_MAX_PIVOTS = 200


def solve(payoffs: Sequence[Sequence[float]]) -> tuple[float, list[float]]:
    """The value of a game with payoffs from -1 to 1, and a best mix of its rows."""
    rows, columns = len(payoffs), len(payoffs[0])
    tableau, labels = [0.0] * WIDTH**2, [0] * 2 * WIDTH
    for row, entries in enumerate(payoffs):
        tableau[row * WIDTH : row * WIDTH + columns] = entries
    value = solve_in_place(tableau, labels, rows, columns)
    weights = [0.0] * rows
    for column, label in enumerate(labels[:columns]):
        if label >= columns:
            weights[label - columns] = max(0.0, tableau[rows * WIDTH + column])
    return value, [weight / sum(weights) for weight in weights]


def solve_in_place(tableau: Any, labels: Any, rows: int, columns: int) -> float:
    """The value of the game whose rows start at every WIDTH-th place of the tableau."""
    objective = rows * WIDTH
    for line in range(0, objective, WIDTH):
        for column in range(columns):
            tableau[line + column] += _SHIFT
        tableau[line + columns] = 1.0 + _NUDGE * line * line / WIDTH
    for column in range(columns):
        tableau[objective + column] = -1.0
    tableau[objective + columns] = 0.0
    for label in range(rows + columns):
        labels[label] = label

    for _ in range(_MAX_PIVOTS):
        column = 0
        for other in range(1, columns):
            if tableau[objective + other] < tableau[objective + column]:
                column = other
        if tableau[objective + column] > -_NOISE:
            return float(1.0 / tableau[objective + columns] - _SHIFT)
        row = tightest_row(tableau, rows, columns, column)
        pivot(tableau, rows, columns, row, column)
        labels[column], labels[columns + row] = labels[columns + row], labels[column]
    raise ArithmeticError("the simplex method is going round in circles")


def tightest_row(tableau: Any, rows: int, columns: int, column: int) -> int:
    """The row that first stops a column from growing. Near-ties go to the larger, safer pivot."""
    best, least = 0, 1e300
    for row in range(rows):
        entry = tableau[row * WIDTH + column]
        if entry > _SMALLEST_PIVOT:
            ratio = (tableau[row * WIDTH + columns] + _NUDGE / 10) / entry
            if ratio < least:
                best, least = row, ratio
    return best


def pivot(tableau: Any, rows: int, columns: int, row: int, column: int) -> None:
    """Exchange the variables of a row and a column."""
    source = row * WIDTH
    inverse = 1.0 / tableau[source + column]
    tableau[source + column] = 1.0
    for at in range(columns + 1):
        tableau[source + at] *= inverse
    for line in range(0, (rows + 1) * WIDTH, WIDTH):
        if line != source:
            times = tableau[line + column]
            tableau[line + column] = 0.0
            for at in range(columns + 1):
                tableau[line + at] -= times * tableau[source + at]
