"""An amber rhinoceros beetle that swipes with its horn."""

from ..clips import ability, feet, standard, with_usual_attack, without
from ..outlines import oval, taper
from ..pen import AMBER, CREAM, DANGER, INK, dim, pale, rgb
from ..rig import Pose, Torso, eye, limb
from ..sheet import Figure

SHELL, HIDE = rgb("#e0a040"), rgb("#8c4a3c")


def legs(pen, torso, offset, paces, colour):
    for x, pace, bend in zip((-36, -8, 18), paces, (-1, -1, 1)):
        limb(pen, torso(x + offset, -2), 1.35 * x + offset + pace, 42, (7, 6.5, 0), colour, bend)


def draw(pen, pose):
    torso = Torso(pose, -6 + 32j)
    legs(pen, torso, 14, (pose.far, pose.near, pose.far), dim(HIDE))
    with torso.frame(pen):
        pen.part("-52,12 -10,34 36,18 32,-8 -10,-14 -44,-8", HIDE)
        pen.mark(oval(-22 + 16j, 28, 12), DANGER)
        with pen.at(20 + 30j, -20 * pose.glow - 1.5 * pose.wave(0.2)):
            pen.part("-80,-30! -74,4 -46,31 -14,32 6,14 6,-26! -36,-24", SHELL)
            for x in (-56, -34):
                pen.mark(taper([x + 14 + 34j, x + 6j, x - 3 - 20j], (6, 5, 0)), pale(HIDE, 0.08))
        pen.part("10,0! 6,30 14,56 30,72! 30,52 42,34 42,4!", pale(SHELL, 0.15))
    legs(pen, torso, 0, (pose.near, pose.far, pose.near), pale(HIDE, 0.1))
    with pen.at(torso(42, 8) + 0.6 * pose.hand, -pose.lean - pose.nod):
        with pen.at(10 - 12j, -35 * pose.jaw):
            pen.part("-6,4! 8,0 20,4! 12,-8 -4,-8", CREAM)
        with pen.at(12 + 6j, 0, 1 + pose.smear):
            pen.part("-8,8! 8,18 12,34 3,52! 17,43! 26,62! 31,34 26,8 8,-10!", CREAM)
        pen.part("-16,4 -4,20 16,14 23,-2 12,-15 -10,-14", HIDE)
        pen.mark(oval(7 + 2j, 12, 9), INK)
        eye(pen, pose, 7 + 2j, 7, AMBER)


REST = Pose()
CLIPS = {
    **standard(REST, "skitter", 18, 0.5, REST.but(roll=-180, carry=2j, **feet(-6 + 8j, 6 + 4j))),
    **ability("swipe", REST, {"shift": -14 + 10j, "lean": -28, "nod": -4, "jaw": 1, "near": 10j, "far": 14j},
              {"shift": 14 - 2j, "lean": 6, "nod": 36, "hand": 8 + 8j, "smear": 0.15, "jaw": 1, **feet(10, 6)},
              {"nod": 50, "jaw": 0}),
}
FIGURE = Figure((0.9, 0.7), draw, with_usual_attack(without(CLIPS, "climb"), "swipe"), speeds=(2, 3))
