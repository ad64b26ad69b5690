//! The hint: an expectimax search that sees a board and nothing else.
