"""A snail in a thorny shell, which is plainly not to be touched."""

from ..clips import Clip, loop, standard, without
from ..outlines import oval, polar, taper
from ..pen import CREAM, INK, dim, pale, rgb
from ..rig import Pose, Torso, eye
from ..sheet import Figure

GREEN, FLESH, SPORE = rgb("#7fd06a"), rgb("#2f8068"), rgb("#eaff8a")


def stalk(pen, pose, root, angle, colour):
    length = 30 * (1 - 0.6 * pose.squint)
    tip = root + polar(length, angle - pose.nod + 9 * pose.wave(angle / 90) + 20 * pose.lift)
    pen.part(taper([root, (root + tip) / 2 - 2, tip], (5, 3.5, 4)), colour)
    pen.part(oval(tip, 8), INK)
    eye(pen, pose, tip, 5.5, SPORE)


def draw(pen, pose):
    torso = Torso(pose, -8 + 16j)
    head = 40 + 22j + 0.4 * pose.near.real + 0.5 * pose.shift
    stalk(pen, pose, head + 4, 58, dim(FLESH))
    sole = [complex(x, 3 * (1 + pose.wave(x / 45))) for x in range(36, -50, -14)]
    pen.part([-62 + 0.5 * pose.far.real + 4j, -36 + 20j, 10 + 34j, head + 12j, head + 14, head + 10 - 17j, *sole],
             pale(FLESH, 0.15))
    pen.mark(taper([-60, 0, 56], (8, 9, 10)), pale(GREEN, 0.5))
    stalk(pen, pose, head - 2 + 6j, 80, pale(FLESH, 0.15))
    with torso.frame(pen), pen.at(30j):
        for i, angle in enumerate(range(42, 220, 29)):
            with pen.at(polar(32, angle), angle, (0.85 if i % 2 else 1.1) + 0.3 * pose.glow + 0.07 * pose.wave(i / 7)):
                pen.part("0,9! 12,5 26,4! 13,-4 0,-9!", CREAM)
        pen.part(oval(0, 38, 36), GREEN)
        whorl = [polar(2 + 1.9 * i, 120 - 40 * i) for i in range(19)]
        pen.mark(taper(whorl, [2.4 + 0.08 * i for i in range(19)]), dim(FLESH, 0.3))


def creep(rest, eagerness):
    return Clip(loop(8, lambda _, turn: rest.plus(
        near=16 * turn.real, far=-16 * turn.real, lean=5 * turn.imag + 8 * eagerness, shift=3 * turn.imag,
        stretch=-0.05 * turn.real, glow=0.6 * eagerness, nod=14 * eagerness)), events={0: "skitter"})


REST = Pose()
CLIPS = {
    **standard(REST, agility=0.6, fallen=REST.but(shift=-6 - 12j, lean=-40, stretch=-0.15, nod=60, near=-20)),
    "walk": creep(REST, 0),
    "run": creep(REST, 1),
}
CLIPS["climb"] = CLIPS["walk"]
FIGURE = Figure((0.7, 0.7), draw, without(CLIPS, "jump"), speeds=(1.5, 2.5))
