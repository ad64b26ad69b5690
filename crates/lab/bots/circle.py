"""The next legal direction clockwise after the last move, starting with up."""

from board import DIRECTIONS, Board, main


def choose(board: Board) -> str:
    first = DIRECTIONS.index(board.last_move) + 1 if board.last_move else 0
    return board.first_legal(*DIRECTIONS[first:], *DIRECTIONS[:first])


if __name__ == "__main__":
    main(choose)
