"""A tall knight with a plumed helm and a lance, which he levels before he charges."""

from ..clips import ability, feet, gait, standard, with_usual_attack, without
from ..outlines import oval, polygon, taper
from ..pen import AMBER, CREAM, INK, STEEL, dim, pale, rgb
from ..rig import Pose, Torso, cloth, eye, leg, limb, trail
from ..sheet import Figure

BLUE, NAVY = rgb("#6fa8e8"), rgb("#34509e")


def lance(pen, pose, hand):
    with pen.at(hand, pose.aim):
        pen.part(taper("-26,0 0,0 12,0", (2.4, 1.8, 1.8)), dim(AMBER, 0.5))
        pen.part("7,9! 15,5 66,0! 15,-5 7,-9!", STEEL)
        for x in (17, 30, 43):
            pen.mark(polygon([x - 7j, x + 6 - 7j, x + 12 + 7j, x + 6 + 7j]), NAVY)
        pen.part(oval(0, 5), BLUE)


def draw(pen, pose):
    torso = Torso(pose, -3 + 34j)
    with torso.frame(pen):
        pen.part(cloth(pose, "4,36 -14,32 -24,6 -28,-20! -18,-15! -10,-22! 2,-14!", 16), NAVY)
    leg(pen, torso(6, 0), 8 + pose.far, 30, (6, 4.5, 4.5), dim(NAVY), dim(BLUE))
    leg(pen, torso(-5, 0), -11 + pose.near, 30, (6.5, 5, 4.5), NAVY, BLUE)
    with torso.frame(pen):
        pen.part(cloth(pose, "-11,8! -17,-9! 0,-12 17,-8! 11,8!", 4), BLUE)
        pen.part("-11,5! -17,22 -9,35 10,35 20,22 12,5!", BLUE)
        pen.mark(polygon("11,28 15,21 11,14 7,21"), AMBER)
        pen.part(taper("-11,5 0,4 12,5", (2.2, 2.2, 2.2)), AMBER)
    with pen.at(torso(3, 48), -0.6 * pose.lean - pose.nod):
        pen.part(taper(trail(pose, -1 + 19j, 188, 36, 16), (3, 6, 7.5, 7, 5.5, 3.5, 0)), CREAM)
        pen.part("-14,-13! -14,6 -6,16 4,17 13,7! 21,-4! 12,-15!", pale(BLUE, 0.25))
        pen.mark(polygon("-3,6 22,3 22,-3 12,-2 11,-10 8,-10 7,-2 -2,0"), INK)
        pen.mark(taper("-16,9 -8,9 14,8", (1.4, 1.4, 1.4)), AMBER)
        eye(pen, pose, 7 + 1.6j, 3.4, AMBER)
    shoulder = torso(-6, 27)
    limb(pen, shoulder, shoulder + pose.hand, 28, (5, 4.5, 4), NAVY, -1)
    with torso.frame(pen):
        pen.part("-20,20! -17,32 -6,36 3,30 4,21! -8,22", pale(BLUE, 0.25))
    lance(pen, pose, shoulder + pose.hand)


REST = Pose(hand=30 - 14j, aim=78)
LEVELLED = REST.but(hand=6 - 13j, aim=0, lean=14, shift=-3j, glow=1)
CLIPS = {
    **standard(REST, "clank", agility=0.7),
    **ability("charge", REST,
              {"shift": -9 - 8j, "lean": -8, "nod": 14, "hand": -10 - 9j, "aim": 2, "near": -14, "far": 10},
              {"shift": 8 - 9j, "lean": 42, "nod": 10, "hand": 8 - 16j, "aim": -14, **feet(-10, 18)},
              {"squint": 0.6, "jaw": 1}),
    "charge_attack": gait(LEVELLED, 24, 16, 0.34, 2, 16, 1.1, "clank"),
}
FIGURE = Figure((0.9, 1.4), draw, with_usual_attack(without(CLIPS, "climb"), "charge"), 100, speeds=(1.5, 3))
