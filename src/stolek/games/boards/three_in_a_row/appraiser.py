from stolek.games.boards._shared.rows.appraising import RowsAppraiser
from stolek.games.boards.three_in_a_row.rules import State, ThreeInARow


class ThreeInARowAppraiser(RowsAppraiser[ThreeInARow, State]):
    spread = 900
