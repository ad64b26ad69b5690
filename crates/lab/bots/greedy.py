"""The most points now; ties go to down, left, right, up."""

from board import Board, main


def choose(board: Board) -> str:
    moves = filter(board.is_legal, ("down", "left", "right", "up"))
    return max(moves, key=lambda move: board.copy().slide(move))


if __name__ == "__main__":
    main(choose)
