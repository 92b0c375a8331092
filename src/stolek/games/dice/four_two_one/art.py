"""A café's terrace: its front and awning, a marble table, saucers, pastries and the waiter."""

from stolek.games.dice._shared.heaps import token
from stolek.games.dice._shared.props import table_top
from stolek.scene.materials import SHADE, cut, darker, lighter, rounded, shadow, slab
from stolek.scene.palette import GOLD, INK, PAPER, WOOD
from stolek.scene.svg import (
    Point,
    Svg,
    box,
    circle,
    ellipse,
    group,
    join,
    path,
    rect,
    stroke,
    symbol,
    text,
    use,
)
from stolek.scene.world import band, row, tiled

FRONT, RED, BRASS, MARBLE = "#2f6f6a", "#d24a3a", "#d9a648", "#efdcc6"
GLOW, CRUST, SLATE, CHALK, FELT = "#ffe2a0", "#e3a04a", "#33434a", "#f4f1e6", "#3f9470"
TOKEN = token("#e8604a", "#b03524")


def terrace(edge: int) -> Svg:
    """Layers for a world: shutters upstairs, the awning, lit windows down to `edge`, and cobbles."""
    high = edge - 10
    window = group(
        path(
            f"M30-44V{110 - high}a110 80 0 0 1 220 0V-44z", GLOW, stroke=lighter(FRONT, 0.3), stroke_width=10
        ),
        stroke(f"M85 {46 - high}v50M195 {46 - high}v50", BRASS, 3),
        stroke(f"M85 {106 - high}h.1M195 {106 - high}h.1", PAPER, 30),
        path(
            "M35-104H245v50q-15 14-30 0-15 14-30 0-15 14-30 0-15 14-30 0-15 14-30 0-15 14-30 0-15 14-30 0z",
            PAPER,
        ),
        stroke(f"M140 {32 - high}V-44M32-106H248", lighter(FRONT, 0.3), 6),
        rect(30, -26, 220, 34, darker(FRONT, 0.2), 6),
    )
    upstairs = group(
        rect(90, -210, 100, 170, "#a9cfdc", 6, stroke=PAPER, stroke_width=8),
        path("M44-214h42v178H44zM194-214h42v178h-42z", "#7fa6b8"),
        stroke("M140-210v170M90-150h100", PAPER, 5),
        stroke("M92-52h96", "#57a057", 28),
        stroke("M98-62h.1M126-54h.1M154-64h.1M182-55h.1", RED, 16),
        rect(74, -44, 132, 24, FRONT, 5),
    )
    stripes = [path(f"M{x} 0h56v92a28 22 0 0 1-56 0z", colour) for x, colour in ((0, RED), (56, PAPER))]
    cobbles = path("M0 30 60 0l60 30-60 30z", "#fff3")
    planter = group(
        shadow(60, (80, 0)),
        use("bush", (80, -44), 0.9),
        stroke("M52-78h.1M82-94h.1M108-72h.1M76-66h.1", RED, 15),
        path("M30-50H130L120 0H40z", "#d9814f"),
    )
    return group(
        band("#f0dcb8", bottom=-70),
        row("upstairs", -90, (280, 230), upstairs),
        row("windows", edge + 10, (280, edge + 10), window),
        band("#c9b08f", edge + 36),
        tiled("cobbles", (120, 60), cobbles, top=edge + 36),
        band(SHADE, edge + 36, edge + 50),
        row("planters", edge + 90, (190, 130), planter),
        band(SHADE, -70, 56),
        tiled("awning", (112, 120), *stripes, top=-74, bottom=44),
        band(SHADE, -74, -2),
        band(BRASS, -82, -70),
    )


def table(width: float, edge: float) -> Svg:
    """Marble in a brass band, which it defines as the rim."""
    outline, far = table_top(width, edge)
    veins = "".join(
        f"M{width * across:.0f} {edge + (960 - edge) * down:.0f}q50-10 80 24t90 30"
        for across, down in ((0.02, 0.24), (0.72, 0.22), (0.2, 0.8), (0.7, 0.7), (0.42, 0.1))
    )
    return group(
        group(stroke(outline, SHADE, 40), at=(10, 26)),
        group(stroke(outline, darker(BRASS, 0.35), 28), at=(0, 12)),
        path(outline, MARBLE, stroke=BRASS, stroke_width=28),
        stroke(veins, "#f5e7d6", 22),
        symbol("rim", stroke(far, BRASS, 28, stroke_linecap="butt"), stroke(far, lighter(BRASS, 0.5), 5)),
        stroke(outline, lighter(BRASS, 0.5), 5),
    )


def piste(at: Point, across: float, down: float) -> Svg:
    """The tray that the dice are thrown in."""

    def inset(by: float) -> str:
        return rounded(by - across, by - down, 2 * (across - by), 2 * (down - by), down - by)

    felt = group(path(inset(14), darker(FELT)), group(path(inset(19), FELT), at=(3, 5)))
    return group(slab(inset(0), WOOD, 9), felt, at=at)


def saucer(at: Point, rim: str, scale: float = 1) -> Svg:
    dish = ellipse(82, 32, "#fff", stroke=rim, stroke_width=6)
    return group(ellipse(85, 34, SHADE, (4, 8)), dish, ellipse(56, 19, "#e9e6e0", (0, 2)), at=at, scale=scale)


def bell() -> Svg:
    return group(
        shadow(58, (0, 46)),
        rect(-54, 30, 108, 18, FRONT, 9),
        stroke("M0-20v-16m-11 0h22", darker(BRASS), 8),
        path("M-46 32a46 54 0 0 1 92 0z", GOLD),
        path("M46 32Q46-14 8-21 32-2 28 32z", SHADE),
        stroke("M-31 18q2-20 18-28", "#fff9", 6),
    )


def slate(x: float, y: float, width: float, height: float) -> Svg:
    return group(
        slab(rounded(x, y, width, height, 16), WOOD, 5),
        rect(x + 10, y + 10, width - 20, height - 20, SLATE, 8),
    )


def price_tag(tokens: int) -> Svg:
    return group(circle(27, RED, stroke=PAPER, stroke_width=3), text(tokens, 32, fill="#fff"))


def coffee() -> Svg:
    return group(
        saucer((0, 22), FRONT, 0.66),
        stroke("M30-14q26-4 20 14t-26 10", RED, 7),
        path("M-36-24q0 52 36 52t36-52z", RED),
        ellipse(36, 11, "#7a4624", (0, -24), stroke=PAPER, stroke_width=5),
    )


def croissant() -> Svg:
    return group(
        cut("M-52 20Q-56-28 0-30 56-28 52 20 40 24 28 6 0 14-28 6-40 24-52 20", CRUST),
        stroke("M-20-26q-2 20 8 34M20-26q2 20-8 34M-42-12q4 12 14 17M42-12q-4 12-14 17", darker(CRUST), 3),
        stroke("M-8-20h12", GLOW, 5),
    )


def macaron(colour: str) -> Svg:
    return group(box(60, 14, PAPER, 7), path("M-34-5q0-22 34-22t34 22zM-34 5q0 22 34 22t34-22z", colour))


MACARONS = [macaron(colour) for colour in ("#f08fa6", "#9ccf7a", GOLD, "#b79ade")]
CAKE = join(
    [
        symbol(
            "puff",
            circle(17, darker(CRUST, 0.15)),
            circle(14, CRUST, (-2, -2)),
            stroke("M-8-8q7-5 13 0", PAPER, 6),
        ),
        symbol(
            "cake",
            saucer((0, 44), BRASS, 0.95),
            *(use("puff", (30 * n - 15 * (3 - up), 32 - 24 * up)) for up in range(4) for n in range(4 - up)),
            circle(10, RED, (0, -62)),
        ),
    ]
)


def waiter() -> Svg:
    """A goose on roller skates, heading right. The tray is at (150, -190)."""
    orange = "#f08a2c"
    return group(
        shadow(110, (0, 18)),
        stroke("M14-70 22-14M-20-70-70-36", orange, 11),
        stroke("M10-10h44M-86-42l22 32", RED, 18),
        stroke("M12 8h.1M52 8h.1M-100-30h.1M-80-2h.1", SLATE, 19),
        cut(
            "M-112-170Q-60-140-8-170 4-220-2-270a36 36 0 1 1 62 22Q44-200 64-150 74-62-10-60-96-64-112-170",
            "#fff",
        ),
        path("M-40-156Q-16-160-6-178L28-130 56-170Q76-120 50-84 0-70-44-92z", SLATE),
        stroke("M28-112h.1M27-94h.1", GOLD, 8),
        path("M26-190 2-204v28zM26-190l24-14v28z", RED),
        path("M62-288 108-270 60-256z", orange),
        circle(5, INK, (42, -282)),
        circle(8, "#f7b0a8", (34, -264)),
        group(ellipse(40, 15, RED), stroke("M0-14v-8", RED, 5), at=(22, -308), turn=-14),
        path("M50-146Q110-140 140-186h34Q140-104 56-112z", "#fff", stroke="#e6ddcc", stroke_width=3),
        stroke("M76-190h150", "#a9b4bb", 10),
    )
