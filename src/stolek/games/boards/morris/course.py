from collections.abc import Mapping
from typing import ClassVar

from stolek.core.course import Course, Theme
from stolek.core.text import _


class MorrisCourse(Course):
    themes: ClassVar[Mapping[str, Theme]] = {
        "right-man": Theme(_("The right man"), _("Close a mill, and take the man that matters.")),
        "two-mills": Theme(_("Two threats"), _("Find the way to threaten two mills at once.")),
        "open-mill": Theme(_("A mill in the making"), _("Prepare a mill that cannot be stopped.")),
        "hemming": Theme(_("Hemmed in"), _("Leave the other player without a move.")),
        "last-man": Theme(_("The last mill"), _("Leave the other player with two men.")),
    }
