"""A card is named by its symbols: `red-circle+blue-square`, or `star+star` for white ones."""

from stolek.games.cards._shared.decks import Cards, DataFile

COLOURS = ("red", "blue", "yellow", "green")
SHAPES = ("circle", "square", "triangle", "star")
SYMBOLS = frozenset(f"{colour}-{shape}" for colour in COLOURS for shape in SHAPES)


def symbols_of(card: str) -> list[str]:
    return card.split("+")


def shape_of(symbol: str) -> str:
    return symbol.rpartition("-")[2]


def is_white(task: str) -> bool:
    return "-" not in task


def load(file: DataFile) -> tuple[Cards, Cards]:
    rounds, coloured, white = (file.all_under(kind) for kind in ("round", "coloured", "white"))
    shown = sorted(symbol for card in rounds for symbol in symbols_of(card))
    file.require(len(rounds) == 8 and shown == sorted(SYMBOLS), "each symbol once on eight round cards")
    file.require(
        all(len(set(map(shape_of, symbols_of(card)))) == 2 for card in rounds), "two shapes on a round card"
    )
    file.require(
        len(set(coloured)) == len(coloured) == 30
        and all(len(symbols_of(task)) == len(SYMBOLS & set(symbols_of(task))) == 2 for task in coloured),
        "thirty different tasks of two coloured symbols",
    )
    file.require(
        sorted(white) == sorted("+".join([shape] * count) for shape in SHAPES for count in (1, 2, 3)),
        "white tasks of one, two and three of each shape",
    )
    return tuple(sorted(rounds)), tuple(sorted(coloured + white))


ROUND_CARDS, TASKS = load(DataFile(__file__, "deck.txt"))
