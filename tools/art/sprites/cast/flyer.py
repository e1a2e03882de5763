"""A round, one-eyed bat. Its wings follow `aim`: degrees above level."""

from ..clips import Clip, loop, standard, tween
from ..outlines import oval, polygon, star, taper
from ..pen import AMBER, CREAM, INK, dim, pale, rgb
from ..rig import Pose, Torso, eye, trail
from ..sheet import Figure

FUR, SKIN = rgb("#ffe98a"), rgb("#ffc27a")


def wing(pen, pose, side, colour):
    with pen.at(20 * side + 8j, 0, side * (0.8 if side > 0 else 1) * (1 - 0.5 * pose.smear), 1), pen.at(0, pose.aim):
        with pen.at(0, 0, 1, 0.9 - 0.2 * pose.wave()):
            pen.part("0,6! 34,30! 64,22 90,-8! 72,-6 62,-28! 46,-16 32,-34! 20,-20 0,-22!", colour)
            for tip in (62 - 28j, 32 - 34j):
                pen.mark(taper([34 + 28j, 20 + tip / 2 + 14j, tip], (3, 2.5, 1)), dim(colour, 0.55))
            pen.part(taper("0,4 18,16 34,29 64,21 90,-8", (6, 4.5, 5, 3.5, 0)), pale(colour, 0.2))
            pen.part("29,30! 38,44! 40,29!", CREAM)


def draw(pen, pose):
    torso = Torso(pose, 50j)
    tail = trail(pose, torso(-10, -26), 245, 42, 26)
    pen.part(taper(tail, (5, 4, 3, 3, 2.5, 7, 0)), SKIN)
    with torso.frame(pen):
        wing(pen, pose, 1, dim(SKIN, 0.25))
        wing(pen, pose, -1, SKIN)
        for x, angle in ((18, -14), (-12, 16)):
            with pen.at(x + 24j, angle + 4 * pose.wave(0.3)):
                pen.part("-13,0! -11,20 0,42! 10,20 12,0!", FUR)
                pen.mark("-5,6! 0,28! 5,6!", dim(SKIN))
        pen.part(star(-3 - 7j, 28, 40, 9), SKIN)
        pen.part(oval(2, 36, 34), FUR)
        with pen.at(11 + 4j, -0.5 * pose.nod):
            pen.mark("-20,14! 21,8! 15,-10 -10,-11", INK)
            pen.mark(taper("-12,-19 2,-22 15,-18", (1, 2.5 + 5 * pose.jaw, 1)), INK)
            eye(pen, pose, 1, 12, AMBER, 8)
            for x in (-6, 9):
                pen.light(polygon([x - 4 - 19j, x + 4 - 19j, x - 32j]), CREAM)


REST = Pose(aim=20)
FLY = Clip(loop(8, lambda _, turn: REST.plus(
    aim=54 * turn.real - 26, shift=-6j * turn.real, lean=6, stretch=0.05 * turn.imag, smear=0.5 * max(-turn.imag, 0),
)), 55, {2: "flap"})
USUAL = standard(REST, fallen=REST.but(roll=-170, carry=12j, aim=-55, smear=0.8))
USUAL["death"].buried = USUAL["stagger"].buried = False
CLIPS = {
    **{tag: FLY for tag in ("fly", "idle", "walk", "run")},
    **{tag: USUAL[tag] for tag in ("alert", "hurt", "stagger", "death")},
    "emerge": Clip(tween(REST.but(shrink=0.8, roll=-160, aim=-70, smear=1), REST, 0, 0.35, 0.7, 1.12, 1), 90,
                   {3: "flap"}),
}
FIGURE = Figure((0.7, 0.6), draw, CLIPS)
