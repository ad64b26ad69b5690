"""What a Python bot needs: a board that slides, and a loop that speaks the protocol.

A bot is one function from a Board to a direction, passed to main().
"""

import sys
from collections.abc import Callable
from dataclasses import dataclass, replace

DIRECTIONS = ("up", "right", "down", "left")


@dataclass
class Board:
    """A position in a game."""

    rows: list[list[int]]
    """Tile values from the top left, 0 for empty."""
    score: int = 0
    last_move: str | None = None
    """None before the first move of a game."""

    @classmethod
    def parse(cls, text: str) -> "Board":
        """Read a board such as 2,0,0/0,4,0/0,0,0."""
        return cls([[int(cell) for cell in row.split(",")] for row in text.split("/")])

    def copy(self) -> "Board":
        """Make a board to try moves on."""
        return replace(self, rows=[row[:] for row in self.rows])

    def slide(self, direction: str) -> int:
        """Slide the tiles in place and return the points. No new tile arrives."""
        if direction not in DIRECTIONS:
            raise ValueError(f"{direction!r} is not one of {DIRECTIONS}")
        vertical = direction in ("up", "down")
        step = 1 if direction in ("up", "left") else -1
        lines, points = [], 0
        for line in _transposed(self.rows) if vertical else self.rows:
            slid, gained = _slide_line(line[::step])
            lines.append(slid[::step])
            points += gained
        rows = _transposed(lines) if vertical else lines
        if rows != self.rows:
            self.rows, self.score, self.last_move = rows, self.score + points, direction
        return points

    def is_legal(self, direction: str) -> bool:
        """Tell whether sliding that way changes the board."""
        trial = self.copy()
        trial.slide(direction)
        return trial.rows != self.rows

    def legal_moves(self) -> list[str]:
        """List the directions that change the board, clockwise from up."""
        return [direction for direction in DIRECTIONS if self.is_legal(direction)]

    def first_legal(self, *directions: str) -> str:
        """Pick the first of these directions that changes the board."""
        for direction in directions:
            if self.is_legal(direction):
                return direction
        raise ValueError(f"none of {directions} is legal on {self.rows}")


def _transposed(rows: list[list[int]]) -> list[list[int]]:
    return [list(column) for column in zip(*rows, strict=True)]


def _slide_line(line: list[int]) -> tuple[list[int], int]:
    """Slide toward index 0, merging each tile at most once."""
    slid: list[int] = []
    points = waiting = 0
    for tile in filter(None, line):
        if tile == waiting:
            slid[-1] += tile
            points += slid[-1]
            waiting = 0
        else:
            slid.append(tile)
            waiting = tile
    return slid + [0] * (len(line) - len(slid)), points


def main(choose: Callable[[Board], str]) -> None:
    """Answer every turn on standard input with choose(board)."""
    last_move = None
    for line in sys.stdin:
        match line.split():
            case ["game", *_]:
                last_move = None
            case ["turn", text, score, *_]:
                board = replace(Board.parse(text), score=int(score), last_move=last_move)
                last_move = choose(board)
                print(last_move, flush=True)
