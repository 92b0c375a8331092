"""What happens in the zoo, shown and told."""

from collections.abc import Iterable, Sequence

from stolek.core.events import Event
from stolek.core.text import Text, _, sentences
from stolek.games.cards._shared.layout import in_row
from stolek.games.cards.animazoo import animals, art, grounds, names, opening, rules
from stolek.games.cards.animazoo.bonuses import BONUS, PENALTY
from stolek.games.cards.animazoo.deck import ANIMALS
from stolek.games.cards.animazoo.ending import final_stars, why_closed
from stolek.games.cards.animazoo.layout import LANE, PILE, ZooLayout
from stolek.games.cards.animazoo.rules import TAKE_BLIND, View
from stolek.scene.finale import arc
from stolek.scene.model import Beat, Emote, Fly, Node, Put, Shake, Take
from stolek.scene.palette import BAD
from stolek.scene.svg import Point, use
from stolek.scene.things import cheer


class AnimazooPainter(ZooLayout):
    example = (
        "* omnivore omnivore herbivore carnivore carnivore herbivore",
        "* omnivore carnivore herbivore",
        "* turtle owl panda",
        "0 take 0",
        "0 take 2",
        "* herbivore carnivore",
        "1 catch owl",
        "* lion",
    )

    def beats(self, event: Event, before: View, after: View) -> Iterable[Beat]:
        match event:
            case rules.Got(cards):
                places = zip(before.table.market, after.table.market, strict=True)
                source = next((place for place, (old, new) in enumerate(places) if old != new), PILE)
                told = _("You get {food}.", food=names.food_listed(cards))
                arriving = [Put(card, origin=self.market_at(source)) for card in self.hand(after)]
                yield self.beat(400, told, *arriving)
            case rules.Refilled(cards):
                source_at = self.zone_at(PILE) if cards[0] in ANIMALS else self.market_at(PILE)
                yield self.beat(400, None, *(Put(card, origin=source_at) for card in self.face_up(after)))
            case rules.Reshuffled():
                yield self.beat(600, _("The used food is shuffled into a new pile."), Shake("take-pile"))
            case rules.Took(seat, place):
                yield self.taking(before, seat, place)
            case rules.Discarded(seat, food):
                told = _("{name} puts away {food}.", name=self.name(seat), food=names.FOOD_NAMES[food])
                yield self.beat(500, told, *self.paying(before, seat, [food], self.market_at(PILE)))
            case rules.Passed(seat):
                yield self.beat(500, _("{name} passes.", name=self.name(seat)))
            case rules.Caught(seat, name):
                animal, waits_at = ANIMALS[name], self.zone_at(before.table.zone.index(name))
                told = _(
                    "{name} has a new animal: {animal}!",
                    name=self.name(seat),
                    animal=names.ANIMAL_NAMES[name],
                )
                yield self.beat(700, told, *self.paying(before, seat, [animal.diet] * animal.cost, waits_at))
                x, y = self.zoo_at(seat)
                home = x + self.enclosures.middle(animal.continent), y
                leap = Fly(animals.animal(name, 130, (0, 62)), arc(waits_at, home, 90, scales=(1.1, 0.8)))
                yield self.beat(600, None, Take(f"catch-{name}"), leap)
                glad = Emote(f"keeper-{seat}", self.figure(seat, "cheer"))
                yield self.beat(600, None, Put(self.zoo(after, seat)), glad, cheer(f"+{animal.cost}", home))
            case rules.Awarded(seat, bonus):
                told = _(
                    "{name} wins the bonus for {what}.", name=self.name(seat), what=names.BONUS_NAMES[bonus]
                )
                shown = Node(f"bonus-{bonus}", (self.width / 2, 380), art.rosette(bonus), scale=2.6)
                yield self.beat(1500, told, Put(shown, "pop"))
                yield self.beat(
                    700, None, Take(shown.key, self.zoo_at(seat)), cheer(f"+{BONUS}", self.zoo_at(seat))
                )
            case rules.Fined(seat):
                told = _("{name} lacks a continent and loses three stars.", name=self.name(seat))
                yield self.beat(
                    1400, told, Shake(f"zoo-{seat}"), cheer(f"−{PENALTY}", self.zoo_at(seat), BAD)
                )

    def finale(self, view: View) -> Iterable[Beat]:
        residents = [name for seat in self.winners for name in view.table.zoos[seat]]
        winners = [self.players[seat] for seat in self.winners]
        keepers = [Put(self.keeper(view, seat)) for seat in range(self.game.players)]
        yield self.beat(0, None, *keepers, Put(Node("swept-path", (0, 0), grounds.main_path(LANE))))
        yield from opening.opening(winners, residents, *self.layout(((360, 680), 1.06), ((680, 660), 1.3)))

    def taking(self, before: View, seat: int, place: int | None) -> Beat:
        if place is None:
            told = _("{name} takes food from the pile.", name=self.name(seat))
            card = Node("drawn", self.market_at(PILE), use("food-back"), scale=self.food_size)
        else:
            food = str(before.table.market[place])
            told = _("{name} takes {food}.", name=self.name(seat), food=names.FOOD_NAMES[food])
            card = self.on_market(place, food)
        if seat == self.stage.viewer:
            return self.beat(0, None, Take(card.key))
        return self.beat(600, told, Put(card), Take(card.key, self.zoo_at(seat)))

    def paying(self, before: View, seat: int, cards: Sequence[str], to: Point) -> Iterable[Put | Take]:
        for number, food in enumerate(cards):
            if seat == self.stage.viewer:
                yield Take(f"{food}-{before.hand.count(food) - 1 - number}", to)
            else:
                at = in_row(number, len(cards), self.zoo_at(seat), 90)
                yield Put(Node(f"paid-{number}", at, art.food_card(food), scale=0.6))
                yield Take(f"paid-{number}", to)

    def prompt(self, view: View, seat: int) -> Text:
        if view.table.stage == "discarding":
            return _("Too much food! Put a card away.")
        if view.table.taken:
            return _("Take a second food card.")
        can_catch = rules.affordable(view)
        if not view.table.wild:
            return _("Catch an animal, or pass.") if can_catch else _("You lack the food. Pass.")
        return _("Catch an animal, or take food.") if can_catch else _("Take two food cards.")

    def lesson(self, view: View, seat: int) -> Text:
        table = view.table
        if table.stage == "discarding":
            return _("You may keep only five food cards. Tap one that you can do without.")
        if not table.wild:
            return _(
                "The last animals are out, and there is no more food. A zoo "
                "that lacks a continent will lose three stars."
            )
        if table.taken:
            return _(
                "Take one more card, from the market or unseen from the pile. "
                "Collect the food that an animal shows."
            )
        if rules.affordable(view):
            return _(
                "You have enough food for an animal! Tap it, and it brings "
                "your zoo a star for each card that it costs."
            )
        if table.zoos[seat] and rules.unclaimed(table):
            return _(
                "Each rosette is worth five stars. It goes to the first zoo "
                "with every class, diet or continent."
            )
        return _("The zoo with the most stars wins. Animals cost food, so take two food cards.")

    def explain(self, view: View, seat: int, taps: Sequence[str]) -> Text | None:
        tapped = taps[-1].replace("-", " ") if taps else TAKE_BLIND
        if tapped.partition(" ")[0] not in names.FOOD_NAMES:
            return self.refusal(view, seat, tapped)
        if rules.affordable(view):
            return _("Tap the animal that you want to feed.")
        return sentences(_("This card is yours already."), self.prompt(view, seat))

    def why_over(self, view: View) -> Text:
        return sentences(why_closed(view.table), self.final_stars(view))

    def why_ahead(self, view: View) -> Text:
        return sentences(_("The final bonuses and fines count too."), self.final_stars(view))

    def final_stars(self, view: View) -> Text:
        return final_stars(view.table, self.names)

    def caption(self, view: View, seat: int, score: float) -> str:
        return f"{self.say(score)} ★".replace("-", "−")
