"""Any legal move. The file is not random.py, which would hide Python's own module."""

from random import Random

from board import Board, main


def choose(board: Board) -> str:
    # Seeded by the board, so a game is the same whichever process plays it.
    return Random(str(board.rows)).choice(board.legal_moves())


if __name__ == "__main__":
    main(choose)
