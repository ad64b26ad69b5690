"""Up and right in turn; left, then down, only when it must."""

from board import Board, main


def choose(board: Board) -> str:
    if board.last_move == "up":
        return board.first_legal("right", "up", "left", "down")
    return board.first_legal("up", "right", "left", "down")


if __name__ == "__main__":
    main(choose)
