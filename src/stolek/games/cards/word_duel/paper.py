from collections.abc import Iterable

from stolek.core.text import _
from stolek.games.cards.word_duel import art
from stolek.games.cards.word_duel.deck import deck as deck_in
from stolek.games.cards.word_duel.scene import WordDuelPainter
from stolek.scene.paper import Outfit, Part, deck
from stolek.scene.svg import use


class WordDuelOutfit(Outfit[WordDuelPainter]):
    def parts(self) -> Iterable[Part]:
        names = deck_in(self.painter.game.language).cards
        yield deck(_("Letters and themes"), (art.face(name, self.say) for name in names), use("back"))
