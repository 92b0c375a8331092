from guest_buttons import Buttons


class Painter(Buttons):
    pass
