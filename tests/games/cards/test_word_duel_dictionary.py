from random import Random

import pytest

from stolek.core.own_words import OwnWord
from stolek.games.cards._shared.decks import DataFile
from stolek.games.cards.word_duel.deck import THEMES, deck
from stolek.games.cards.word_duel.dictionary import judge
from stolek.games.cards.word_duel.dictionary.hunspell import Hunspell
from stolek.games.cards.word_duel.dictionary.verdict import Verdict
from stolek.games.cards.word_duel.dictionary.word_list import WordList
from stolek.games.cards.word_duel.rudeness import is_rude
from stolek.games.cards.word_duel.spelling import LONGEST, SHORTEST, tidy

pytestmark = pytest.mark.game("word-duel")
LANGUAGES = pytest.mark.parametrize("language", ["en", "cs"])
UNSEEN = DataFile(__file__, "unseen_words.txt")


def counts(language, word, theme=None, own=()):
    return Verdict(language, word, theme).knowing(own).draw(Random(0)) == "known"


def share(verdicts):
    verdicts = list(verdicts)
    assert len(verdicts) > 700
    return sum(verdicts) / len(verdicts)


@pytest.mark.parametrize(
    ("language", "theme", "words"),
    [
        ("cs", None, "plyšák balónek jednorožec kočkami nejrychlejsi nemluvila obr cylindříček šachovnice"),
        ("cs", "animals", "pejsek prasátko divočák andulka kockami psem zizala žirafičkou hrošíček datla"),
        ("cs", "food", "hranolky hranolků oříšek jogurtík jahodový"),
        ("cs", "home", "polička poličce"),
        ("cs", "nature", "sluníčko větru"),
        ("cs", "school", "zvonek vodovky vodovkami"),
        ("cs", "play", "lego legem fotbalista fotbalistka"),
        ("cs", "town", "školka školce"),
        ("en", None, "orca running hens colour"),
        ("en", "animals", "geese mules lionfish"),
        ("en", "food", "fries"),
        ("en", "nature", "leaves"),
        ("en", "play", "running"),
    ],
)
def test_a_childs_words_count(language, theme, words):
    assert [word for word in words.split() if not counts(language, word, theme)] == []


@pytest.mark.parametrize(
    ("language", "theme", "words"),
    [
        ("cs", None, "tzv odst atd např running kčkrm kočkem kurva novák"),
        ("cs", "food", "kočkami pejsek"),
        ("cs", "animals", "žebra stůl kolo"),
        ("cs", "nature", "lavička polička"),
        ("cs", "body", "kostka nožík"),
        ("en", None, "etc govt xviii asdfgh unnin fuck"),
        ("en", "animals", "running selfish carpet"),
        ("en", "home", "mushroom"),
        ("en", "food", "corner"),
    ],
)
def test_abbreviations_gibberish_and_words_that_only_look_related_do_not(language, theme, words):
    assert [word for word in words.split() if counts(language, word, theme)] == []


@LANGUAGES
@pytest.mark.slow
def test_words_that_the_lists_were_not_made_from(language):
    themes = {theme: UNSEEN.all_under(f"{language}-{theme}") for theme in THEMES}
    pairs = [(word, theme) for theme, words in themes.items() for word in words]
    ordinary = [*dict(pairs), *UNSEEN.all_under(f"{language}-none")]
    assert share(counts(language, word) for word in ordinary) >= 0.98
    assert share(counts(language, word, theme) for word, theme in pairs) >= 0.95
    # Some truly belong to two, as a duck and a school bag do.
    assert (
        share(counts(language, word, other) for word, own in pairs for other in THEMES if other != own) < 0.03
    )


@LANGUAGES
def test_every_listed_word_can_be_typed(language):
    file = DataFile(judge.__file__, f"words.{language}.txt")
    assert {line[0] for line in file.lines} == {*THEMES, "others"}
    words = {word.removeprefix(judge.HEAD) for line in file.lines for word in line[1:]}
    for word in (*words, *deck(language).words(None)):
        assert (word, word.isalpha(), SHORTEST <= len(word) <= LONGEST) == (tidy(word), True, True)
        assert not is_rude(word, language), word


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("cs", "šachovnice knihovna duchovní výchovný smrdět píce šero řítí vypíchnout prase hovádko pašák"),
        ("en", "class bassoon peacock cockatoo scrap spice raccoon title swanky butter cucumber dickens"),
    ],
)
def test_innocent_words_are_not_rude(language, words):
    assert [word for word in words.split() if is_rude(word, language)] == []


def test_a_familys_word_counts_on_letters_and_on_the_theme_that_it_was_allowed_for():
    own = [OwnWord("žužlík", "cs", "food")]
    asked = [("cs", "food"), ("cs", None), ("cs", "animals"), ("en", "food")]
    assert [counts(language, "zuzlik", theme, own) for language, theme in asked] == [True, True, False, False]


def test_a_spelling_dictionary_is_read_with_its_conditions_prefixes_and_forbidden_words():
    affixes = "FORBIDDENWORD q\nPFX N Y 1\nPFX N 0 ne .\nSFX Z Y 2\nSFX Z a y [^k]a\nSFX Z ka ce/Y ka\n"
    spelling = Hunspell(WordList("4\nBára/Z\nliška/ZN\nžába/Z\nžbla/Zq"), affixes)
    found = {
        word: [*spelling.readings(word)] for word in ("zaby", "nelisce", "lisky", "nezaba", "zbla", "bara")
    }
    assert {word: readings for word, readings in found.items() if readings} == {
        "zaby": [("žáby", "žába")],
        "nelisce": [("nelišce", "neliška")],
    }
