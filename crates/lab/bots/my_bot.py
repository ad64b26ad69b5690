"""A bot to start from: it makes the move that leaves the most empty squares.

Standard output is for the moves, which main() prints. To see what the bot is thinking, write to
a file. What it prints on standard error is shown only if it crashes.
"""

from board import Board, main


def worth(board: Board) -> float:
    """Say how good a board is. board.rows has the tile values, with 0 for an empty square."""
    return sum(row.count(0) for row in board.rows)


def choose(board: Board) -> str:
    """Return "up", "right", "down" or "left". A move that changes nothing ends the game."""

    def worth_after(move: str) -> float:
        trial = board.copy()
        trial.slide(move)
        return worth(trial)

    return max(board.legal_moves(), key=worth_after)


if __name__ == "__main__":
    main(choose)
