"""Every stated limit, in one place. docs/limits.md explains them."""

STATES = 2_000_000  # stored by one search; enough for all 1,814,400 boards of the 2×5 puzzle
GRAPH_NODES = 200_000  # in a networkx state graph, which needs several times the memory
RECORDED_EVENTS = 2_000  # kept by every run, for figures and tables
BOARD_SIDE = 15  # so that a tile fits in a byte
NODES_DRAWN = 200
SQUARES_DRAWN = 10_000
FILE_BYTES = 50_000_000
ANSWER_CHARACTERS = 10_000
CALLS = 2_000_000  # made by one game search; the whole of tic-tac-toe takes 549,946
GO_SIDE = 19
TREE_NODES = 200_000
TREE_DEPTH = 250  # well inside Python's recursion limit
