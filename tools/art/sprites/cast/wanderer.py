"""A hunched imp with ram's horns, a barbed tail and claws too large for it."""

from ..clips import ability, feet, standard, with_usual_attack, without
from ..outlines import heading, oval, polygon, taper
from ..pen import AMBER, CREAM, INK, dim, pale, rgb
from ..rig import Pose, Torso, eye, leg, limb, trail
from ..sheet import Figure

MINT, HORN = rgb("#8fd0b4"), rgb("#4c7f8f")


def arm(pen, pose, shoulder, reach, colour, nails):
    limb(pen, shoulder, shoulder + reach, 34, (5, 4, 6), colour, -1)
    with pen.at(shoulder + reach, pose.aim, 1 + pose.smear):
        for finger in (1, 0, -1):
            with pen.at(0, finger * (24 + 10 * pose.glow)):
                pen.part("3,3.5! 16,5 28,-4! 15,-2 3,-3.5!", nails)
        pen.part(oval(0, 7.5), colour)


def draw(pen, pose):
    torso = Torso(pose, -8 + 28j)
    tail = trail(pose, torso(-10, 2), 140, 44, 34)
    pen.part(taper(tail, (4, 3.5, 3, 2.5, 2.5, 2, 2)), HORN)
    with pen.at(tail[-1], heading(tail[-1] - tail[-2])):
        pen.part(polygon("0,0 -4,8 14,0 -4,-8"), MINT)
    arm(pen, pose, torso(14, 22), pose.off_hand, dim(MINT), dim(CREAM, 0.3))
    leg(pen, torso(5, 0), 6 + pose.far, 28, (7, 4, 4), dim(MINT), dim(HORN), -1)
    leg(pen, torso(-5, 0), -14 + pose.near, 28, (8, 4, 4), MINT, HORN, -1)
    with torso.frame(pen):
        pen.part("-16,2 -14,22 0,34 16,24 17,4 2,-8", MINT)
        pen.mark(oval(13 + 6j, 10, 13), pale(MINT, 0.6))
    with pen.at(torso(15, 42), -0.5 * pose.lean - pose.nod):
        pen.part(taper("10,12 20,22 20,34 12,42", (6, 5.5, 3.5, 0)), dim(CREAM, 0.3))
        pen.part("-22,2 -12,17 10,17 24,4 21,-12 4,-19 -14,-13", MINT)
        pen.mark([-4 - 6j, 10 - 7j, 25 - 4j, 18 - 12j - 5j * pose.jaw, 4 - 13j - 5j * pose.jaw], INK)
        pen.mark(polygon("0,-6 3,-12 6,-7 10,-13 13,-7 17,-12 20,-5"), CREAM)
        pen.mark("-4,11! 13,5! 24,10! 22,0 13,2! 2,-1", INK)
        eye(pen, pose, 5 + 4.5j, 4.6, AMBER, 16)
        eye(pen, pose, 19.5 + 4.5j, 3, AMBER, -16)
        pen.part(taper("-6,13 -19,22 -21,35 -11,45", (7, 6.5, 4.5, 0)), CREAM)
        with pen.at(-15 + 1j, 5 * pose.wave(0.2) - 18 * pose.lift):
            pen.part("0,6! -12,9 -27,8! -14,-4 0,-7!", MINT)
    arm(pen, pose, torso(-2, 22), pose.hand, MINT, CREAM)


REST = Pose(lean=6, hand=4 - 23j, off_hand=14 - 20j, aim=-40)
CLIPS = {
    **standard(REST, fallen=REST.but(shift=-8 - 16j, lean=68, nod=-20, hand=26 - 10j, off_hand=34, aim=0, lift=-0.8,
                                     **feet(-26, -34))),
    **ability("claw", REST,
              {"lean": -16, "stretch": 0.1, "shift": -4 + 2j, "hand": -28 + 30j, "off_hand": 26 + 8j, "aim": 85,
               "smear": 0.35, "jaw": 1, "nod": 8, "near": -6, "far": 8},
              {"shift": 22 - 4j, "lean": 30, "nod": -20, "hand": 46 - 14j, "off_hand": -30, "aim": 5, "smear": 0.7,
               "jaw": 1, **feet(44, -14)}, {"hand": 28 - 20j, "aim": -45, "lean": 40, "jaw": 0}),
}
FIGURE = Figure((0.7, 0.9), draw, with_usual_attack(without(CLIPS, "climb"), "claw"), speeds=(1.4, 3.5))
