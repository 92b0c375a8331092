"""Median minutes by game, preset and players. `python benchmarks/pace.py --write` writes this."""

MINUTES: dict[str, dict[str, dict[int, int]]] = {
    "animal-ludo": {
        "leaflet": {2: 35, 3: 60, 4: 115},
        "classic": {2: 17, 3: 30, 4: 45},
        "short": {2: 14, 3: 25, 4: 35},
        "quick": {2: 5, 3: 9, 4: 14},
    },
    "ludo": {
        "leaflet": {2: 11, 3: 18, 4: 30},
        "classic": {2: 12, 3: 20, 4: 35},
        "to-the-letter": {2: 25, 3: 55, 4: 75},
        "quick": {2: 6, 3: 11, 4: 18},
    },
    "dice-blackjack": {
        "to-the-letter": {2: 7, 3: 20, 4: 30},
        "quick": {2: 4, 3: 6, 4: 7},
        "proposed": {2: 7, 3: 12, 4: 14},
    },
    "no-five-no-two": {
        "leaflet": {1: 3, 2: 6, 3: 9, 4: 12},
        "quick": {1: 2, 2: 3, 3: 5, 4: 6},
    },
    "ten-thousand": {
        "leaflet": {1: 10, 2: 17, 3: 25, 4: 30},
        "quick": {1: 5, 2: 8, 3: 11, 4: 13},
    },
    "yams": {
        "leaflet": {1: 10, 2: 20, 3: 30, 4: 40},
        "quick": {1: 4, 2: 7, 3: 10, 4: 14},
    },
}
