"""The table's sounds, rendered without a speaker."""

import numpy as np

RATE = 44_100
MATERIALS = ("felt", "wood", "card", "ice")
RENDER = """async ([sounds, rate]) => {
  const {Synthesiser} = await import("/static/table/synthesis.js");
  const {partsOf} = await import("/static/table/timbres.js");
  const audio = new OfflineAudioContext(1, 0.6 * rate, rate);
  let seed = 1;
  Math.random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
  new Synthesiser(audio).play(sounds.flatMap(partsOf));
  return [...(await audio.startRendering()).getChannelData(0)].join();
}"""


def render(page, *sounds):
    return np.array(page.evaluate(RENDER, [[{"at": 0} | each for each in sounds], RATE]).split(","), float)


def brightness(wave):
    """The spectral centroid, in hertz."""
    power = np.abs(np.fft.rfft(wave)) ** 2
    return power @ np.fft.rfftfreq(len(wave), 1 / RATE) / power.sum()


def ringing(wave):
    """Seconds until it has fallen by 30 dB."""
    return np.flatnonzero(np.abs(wave) > np.abs(wave).max() / 31.6)[-1] / RATE


def test_each_material_has_a_sound_of_its_own_and_none_clips(device):
    page = device().page
    page.goto("/browsers")
    hits = [{"how": "hit", "material": material} for material in MATERIALS]
    felt, wood, card, ice = waves = [render(page, hit) for hit in hits]
    rubs = [render(page, {"how": "rub", "material": material, "length": 0.4}) for material in MATERIALS]
    for material, wave in zip(2 * MATERIALS, waves + rubs, strict=True):
        print(f"{material}: {brightness(wave):.0f} Hz, {ringing(wave):.3f} s, peak {np.abs(wave).max():.2f}")
        assert 0.02 < np.abs(wave).max() < 0.6
    assert 4 * brightness(felt) < 2 * brightness(wood) < min(brightness(card), brightness(ice))
    assert ringing(card) < ringing(felt) < ringing(wood) < ringing(ice) / 2
    assert list(map(brightness, rubs)) == sorted(map(brightness, rubs))
    assert np.abs(render(page, *hits * 10)).max() < 0.8
