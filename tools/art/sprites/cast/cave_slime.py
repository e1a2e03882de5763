"""A heap of aqua slime that has swallowed a cluster of crystals."""

from ..beasts import BeastPose, halved, socketed_eye
from ..clips import Clip, loop, standard, tween, without
from ..outlines import oval, polygon, taper
from ..pen import AMBER, CREAM, INK, Pen, dim, pale, rgb
from ..sheet import Figure

AQUA, DEEP, CRYSTAL = rgb("#66f0d0"), rgb("#2bb5b0"), rgb("#f0d9ff")
DOME = (-64 + 4j, -64 + 18j, -54 + 34j, -48 + 62j, -26 + 86j, 6 + 94j, 36 + 82j, 52 + 56j, 56 + 30j, 65 + 15j, 62 + 3j)


def blob(pen: Pen, pose: BeastPose) -> None:
    def at(point: complex) -> complex:
        height = point.imag / 94
        wobble = 1 + 0.035 * pose.wave(0.7 * height)
        sway = (0.9 * pose.lean + pose.shift.real) * height ** 1.4 if height > 0 else 0
        return complex(point.real * wobble * (1 - 0.8 * pose.stretch) + sway, point.imag * (1 + pose.stretch))

    for root, angle, size in ((-36 + 64j, 50, 0.8), (-4 + 82j, -8, 0.75), (-21 + 76j, 20, 1.15)):
        with pen.at(at(root), angle - 0.7 * pose.lean + 4 * pose.wave(0.3), size):
            pen.part(polygon("-8,-6 -10,20 0,33 10,20 8,-6"), CRYSTAL)
            pen.mark(polygon("-12,-6 -12,22 0,34 -1,-6"), dim(CRYSTAL, 0.22))
    hem = [complex(x, 1 - 9 * pose.lift * (i % 2)) for i, x in enumerate(range(44, -50, -18))]
    pen.part([at(point) for point in (*DOME, *hem)], AQUA)
    pen.mark([at(point) for point in (-70 + 12j, -44 + 18j, -26 + 10j, 0 + 15j, 28 + 9j, 70 + 12j, 60 - 20j,
                                      -60 - 20j)], DEEP)
    for i, (centre, radius) in enumerate(((-32 + 34j, 8), (-18 + 54j, 5), (-16 + 24j, 4))):
        bubble = at(centre + 3j * pose.wave(i / 3))
        pen.mark(oval(bubble, radius), pale(AQUA, 0.65))
        pen.mark(oval(bubble + (0.15 - 0.2j) * radius, 0.68 * radius), AQUA)
    pen.mark(taper([at(2 + 84j), at(20 + 81j), at(33 + 73j)], (2.5, 4.5, 2)), CREAM)
    with pen.at(at(22 + 50j), -0.3 * pose.nod, 1 - 0.4 * pose.stretch, 1 + 0.7 * pose.stretch):
        drop = -22 - 14 * pose.jaw
        pen.light([-18 - 17j, -8 - 11j, 6 - 13j, 20 - 11j, complex(22, drop + 2), complex(4, drop),
                   complex(-12, drop)], INK)
        for x, length in ((-4, 8), (12, 6)):
            pen.light(taper([x - 9j, complex(x, -12 - length * (0.5 + pose.jaw))], (3.6, 2.4)), AQUA)
        socketed_eye(pen, pose, -11 + 6j, 7.5, AMBER, 14)
        socketed_eye(pen, pose, 17 + 6j, 5.6, AMBER, -14)


def draw(pen: Pen, pose: BeastPose) -> None:
    if not pose.split:
        blob(pen, pose)
        return
    apart = 14 + 42 * pose.split
    if pose.split < 0.8:
        pen.part(taper([-apart + 26j, 22j, apart + 26j], (22, 24 * (0.85 - pose.split), 22)), AQUA)
    for side in (-1, 1):
        with pen.at(side * apart, 0, side * (0.8 - 0.27 * pose.split), 0.8 - 0.27 * pose.split):
            blob(pen, pose)
    if pose.split > 0.5:
        for drop, radius in ((-12 + 62j, 5), (4 + 78j, 6), (14 + 54j, 4)):
            pen.part(oval(drop * pose.split, radius), AQUA)


def ooze(eagerness: float) -> Clip:
    return Clip(loop(8, lambda _, turn: REST.plus(
        stretch=0.17 * eagerness * turn.real, lean=eagerness * (6 + 14 * turn.imag),
        jaw=0.3 * eagerness * (1 + turn.real),
    )), events={4: "squelch"})


REST = BeastPose(jaw=0.15)
FLAT = REST.but(stretch=-0.32, squint=0.5)
USUAL = standard(REST, None)
WALK = ooze(1)
CLIPS = {
    **USUAL,
    "idle": Clip(loop(6, lambda _, turn: REST.plus(stretch=0.045 * turn.imag, lean=2 * turn.real)), 150),
    "walk": WALK,
    "run": ooze(1.35),
    "fall": halved(USUAL["fall"]),
    "land": Clip(tween(REST, FLAT, 1, 0.5, -0.25), 55, {0: "squelch"}),
    "death": Clip([FLAT.but(squint=1, jaw=1), *(REST.but(split=split, lean=lean, stretch=stretch, squint=squint, jaw=1)
                                                for split, lean, stretch, squint in (
        (0.15, 14, 0, 1), (0.45, 26, 0.1, 1), (0.72, 30, 0.14, 0.6), (1, -6, -0.15, 0)))], 50, {1: "squelch"}),
    "emerge": Clip(tween(REST.but(stretch=-0.7, shrink=0.4, carry=-20j, squint=1), REST, 0, 0.4, 0.8, 1.15, 0.95), 90,
                   {1: "squelch"}, buried=True),
}
FIGURE = Figure((1.3, 1.05), draw, without(CLIPS, "climb"), 100, speeds=(1.2, 1.6))
