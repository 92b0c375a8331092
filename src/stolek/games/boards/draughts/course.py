from stolek.core.course import Course
from stolek.games.boards._shared.checkers.themes import THEMES


class DraughtsCourse(Course):
    themes = THEMES
