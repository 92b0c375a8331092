"""One screen with the coach: a review, a puzzle or a lesson, told in a table's own frames.

Nothing here is shared or live. An activity lasts as long as its link, and a new link begins at its `place`.
"""
