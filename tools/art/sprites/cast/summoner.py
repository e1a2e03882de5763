"""A hooded wraith that drifts in rags, with a crescent staff."""

from ..clips import ability, standard, with_usual_attack
from ..outlines import heading, oval, polar, polygon, star, taper
from ..pen import AMBER, CREAM, INK, dim, pale, rgb
from ..rig import Pose, Torso, cloth, eye, limb, orb, trail
from ..sheet import Figure

ROBE, DEEP, FROST = rgb("#8d7be0"), rgb("#4d3d9e"), rgb("#a8ecff")


def staff(pen, pose, hand):
    with pen.at(hand, pose.aim):
        pen.part(taper("-38,0 0,0 32,0", (1.2, 1.9, 1.9)), dim(CREAM, 0.5))
        pen.part("54,7! 44,12 33,8 29,0 33,-8 44,-12 54,-7! 44,-7 36,0 44,7", AMBER)
        orb(pen, 45, (4 + 3.5 * pose.glow + 0.5 * pose.wave()) * (1 - pose.squint), FROST)
        if pose.smear > 0.3:
            for angle in (-40, 0, 40):
                with pen.at(45 + polar(16, angle), angle, pose.smear):
                    pen.light(polygon("-4,0 0,3 10,0 0,-3"), FROST)
        pen.part(oval(0, 3.8), CREAM)


def draw(pen, pose):
    torso = Torso(pose.plus(shift=1.5j * pose.wave()), -3 + 42j)
    staff_shoulder = torso(6, 20)
    limb(pen, staff_shoulder, staff_shoulder + pose.hand, 24, (4, 5, 6), DEEP, -1)
    with torso.frame(pen):
        pen.part(cloth(pose.plus(phase=0.3), "0,24 -18,0 -27,-33! -15,-26! -7,-41! 3,-28! 14,-38! 16,0", 17), DEEP)
        pen.part(cloth(pose, "-8,28 -16,2 -22,-26! -13,-20! -9,-34! 0,-23! 8,-36! 12,-22! 19,-27! 15,2 9,28", 13), ROBE)
        pen.mark(cloth(pose, "4,26! 3,-30! 11,-30! 9,26!", 11), DEEP)
        pen.part(cloth(pose, "-8,31 -22,14! -10,16! -3,8! 5,15! 19,13! 10,31", 4), pale(ROBE, 0.2))
        pen.light(star(7 + 17j, 1.8, 4.5, 4), AMBER)
    with pen.at(torso(3, 40), -0.5 * pose.lean - pose.nod):
        pen.part(taper(trail(pose, -4 + 10j, 160, 27, 26, 4), (8, 6.5, 4.5, 2.8, 0)), ROBE)
        pen.part("-14,-10! -14,6 -3,17 9,14 20,5! 16,-3 13,-12! 0,-14", ROBE)
        pen.mark("-4,-3 3,8 18,5! 13,-10 3,-11", INK)
        eye(pen, pose, 3.5, 3, FROST, 18)
        eye(pen, pose, 12, 2.3, FROST, -18)
    staff(pen, pose, staff_shoulder + pose.hand)
    shoulder = torso(-8, 18)
    limb(pen, shoulder, shoulder + pose.off_hand, 22, (4, 5, 6), ROBE, -1)
    with pen.at(shoulder + pose.off_hand, heading(pose.off_hand)):
        pen.part(polygon("3,3 12,5 8,1.5 14,0 8,-1.5 11,-5 3,-3"), CREAM)


REST = Pose(hand=22 - 10j, off_hand=-2 - 16j, aim=84)
WRAPPED = {"hand": 8 - 2j, "off_hand": 14 + 4j, "aim": 105, "nod": 26}
CLIPS = {
    **standard(REST, None, agility=0.7, fallen=REST.but(shift=-26j, stretch=-0.5, nod=35, aim=4, hand=16 - 20j)),
    **ability("blink", REST, {**WRAPPED, "stretch": -0.3, "shrink": 0.2, "lift": 1.3},
              {**WRAPPED, "stretch": 0.75, "shrink": 0.25, "wind": 0}, {"stretch": 0.25, "shrink": 0.1}),
    **ability("call", REST, {"shift": 9j, "lean": -8, "nod": -30, "hand": 18 + 24j, "off_hand": -20 + 18j, "glow": 1.8,
                             "lift": 1.2},
              {"shift": -5j, "stretch": -0.12, "lean": 12, "hand": 24 - 12j, "off_hand": -20, "glow": 2, "aim": 90}),
    **ability("shards", REST, {"shift": -8, "lean": -14, "nod": 10, "hand": -10 + 2j, "aim": 16, "smear": 1,
                               "off_hand": 16 - 4j},
              {"shift": 2, "lean": 14, "hand": -2 + 4j, "aim": 18, "off_hand": -20 - 2j, "glow": 1.6}),
}
FIGURE = Figure((0.7, 1.3), draw, with_usual_attack(CLIPS, "shards"), 100, speeds=(1.2, 1.8))
