"""A deep-chested red hound with a black mane, all jaws and shoulders."""

from ..clips import Clip, ability, feet, gait, loop, standard, with_usual_attack
from ..outlines import oval, polygon, taper
from ..pen import AMBER, CREAM, INK, dim, pale, rgb
from ..rig import Pose, Torso, eye, leg, orb, trail
from ..sheet import Figure

RED, MANE = rgb("#e8604f"), rgb("#8c2a4c")
HACKLES = polygon("14,22 -6,40 -3,26 -22,33 -14,19 -33,20 -17,8 -25,0 -10,-1 -10,-11 2,-6 10,-17 20,0")


def head(pen, pose):
    with pen.at(0 + 10j, 22 * pose.wind + 16 * pose.glow):
        pen.part("0,0! 0,24! 12,2!", dim(RED))
    with pen.at(2 - 5j, -4 - 42 * pose.jaw):
        pen.part(polygon("10,-2 13,5 16,-1 20,5 23,-1 27,6 29,-2"), CREAM)
        pen.part("-8,4! 8,0 31,0! 26,-7 6,-11 -8,-7", dim(RED, 0.2))
    orb(pen, 22 - 11j, 9 * pose.smear, AMBER)
    with pen.at(0, 14 * pose.jaw):
        pen.part(polygon("12,-3 15,-11 18,-5 21,-10 24,-5 29,-14 32,-3"), CREAM)
        pen.part("-15,4 -6,15 9,14 18,8 37,5! 36,-4! 14,-5 2,-8 -18,-13! -14,-6!", RED)
        pen.mark(oval(36 + 3j, 5), INK)
        pen.mark("-3,11! 19,4! 10,-1 2,1", INK)
        eye(pen, pose, 8.5 + 4.5j, 4.4, AMBER, 18)
    with pen.at(-6 + 9j, 12 + 22 * pose.wind + 16 * pose.glow + 3 * pose.wave()):
        pen.part("-7,-2! -8,12 -5,28! 4,15 8,1!", RED)
        pen.mark("-3,3! -4,19! 3,4!", MANE)


def draw(pen, pose):
    torso = Torso(pose, -6 + 46j)
    tail = trail(pose, torso(-30, 8), 135, 46, 20)
    pen.part(taper(tail, (4, 5, 8, 10, 9, 5, 0)), RED)
    pen.mark(oval(tail[-1], 19), MANE)
    leg(pen, torso(-22, 0), -22 + pose.hind_far, 46, (10, 5, 4), dim(RED, 0.5), bend=-1)
    leg(pen, torso(22, -4), 24 + pose.far, 39, (8, 5, 4), dim(RED, 0.5), bend=-1)
    skull = torso(22, 25) + pose.hand
    pen.part(taper([torso(14, 6), (torso(20, 12) + skull) / 2, skull - 3], (16, 14, 11)), MANE)
    with torso.frame(pen):
        pen.part("-36,4 -24,16 -4,17 16,22 31,6 24,-17 6,-19 -12,-7 -30,-9", RED)
        pen.mark("0,-22 14,-8 32,2 34,-22", pale(RED, 0.5))
        for x in (-22, -13):
            pen.mark(taper([x + 20j, x + 2 + 10j, x + 1j], (3.5, 2.5, 0)), MANE)
        with pen.at(14 + 10j, 2 * pose.wave(0.3), 1, 1 + 0.25 * pose.glow):
            pen.part(HACKLES, MANE)
    leg(pen, torso(-25, 0), -36 + pose.hind_near, 47, (12, 5.5, 4.5), RED, MANE, -1)
    leg(pen, torso(13, -8), 10 + pose.near, 35, (8.5, 5.5, 4.5), RED, MANE, -1)
    with pen.at(skull, -0.4 * pose.lean - pose.nod - 6, 1.08):
        head(pen, pose)


REST = Pose(jaw=0.1)
FLYING = {"near": 52 + 26j, "far": 44 + 32j, "hind_near": -22 + 18j, "hind_far": -28 + 24j}
GALLOP = gait(REST, 27, 20, 0.3, 0, 0, 1, "step", (0, 0.88, 0.5, 0.38))
GALLOP.poses = [pose.plus(lean=8 * pose.wave(0.05), shift=-3j - 5j * pose.wave(-0.1), stretch=-0.1 * pose.wave(-0.35),
                          hand=6 - 8j, jaw=0.3) for pose in GALLOP.poses]

CLIPS = {
    **standard(REST, stride=18, agility=0.8, fallen=REST.plus(
        shift=-28j, hand=8 - 24j, nod=6, lift=-1.1, near=34, far=30, hind_near=-22, hind_far=-26)),
    "run": GALLOP,
    "climb": Clip(loop(6, lambda _, turn: REST.plus(
        roll=-72, carry=-14, hand=-8j, lift=0.5, **feet(12 * turn.real + 8j, -12 * turn.real + 8j))), 80, {0: "step"}),
    **ability("bite", REST, {"shift": -12 + 2j, "lean": -12, "hand": -8 + 4j, "jaw": 1.2, "nod": -6, "near": 10 + 18j},
              {"shift": 26 - 4j, "lean": 10, "hand": 20 - 10j, "jaw": 0.7, "near": 36, "far": 20, "stretch": -0.12},
              {"jaw": -0.1, "nod": 14, "hand": 12 - 16j}),
    **ability("pounce", REST,
              {"shift": -12 - 14j, "lean": 24, "hand": 2 - 10j, "nod": -14, "lift": 0.9, "near": 16, "far": 14},
              {"shift": 8 + 4j, "lean": -6, "stretch": -0.2, "hand": 4 - 12j, "jaw": 1, "wind": 1, **FLYING},
              {"shift": 6 - 8j, "lean": 12, "stretch": -0.1, "jaw": 0.5, "squint": 0.5, "near": 28, "far": 24,
               "hind_near": 0, "hind_far": 0}, tell="growl"),
    **ability("spit", REST,
              {"shift": -6 + 2j, "lean": -34, "stretch": 0.1, "nod": -46, "jaw": 0.5, "smear": 1, "near": 6 + 24j,
               "far": 2 + 30j, "lift": -0.6},
              {"shift": 2 - 4j, "lean": 8, "hand": 4 - 2j, "jaw": 1.2, "nod": -16}, {"shift": -8 - 4j, "jaw": 0.5}),
}
FIGURE = Figure((0.8, 0.9), draw, with_usual_attack(CLIPS, "bite"), speeds=(3, 5))
