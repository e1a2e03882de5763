"""A toadstool that lurks under its cap with a blowpipe. `smear` is the breath that it holds."""

from ..clips import ability, feet, standard, with_usual_attack, without
from ..outlines import oval, polar, taper
from ..pen import AMBER, CREAM, DANGER, INK, dim, pale, rgb
from ..rig import Pose, Torso, cloth, eye, leg, limb, orb
from ..sheet import Figure

GREEN, MOSS, STALK, REED = rgb("#6fcf7f"), rgb("#2f8068"), rgb("#ead9b0"), rgb("#b9744a")


def cap(pen, pose):
    pen.part(oval(-1j, 39, 7), dim(MOSS))
    with pen.at(-20 + 20j, 28 + 6 * pose.wave(0.2)):
        pen.part(taper("0,0 0,6 0,13", (3, 2.2, 2.2)), STALK)
        pen.part("-9,11! -5,18 5,18 9,11!", GREEN)
    pen.part("-44,-5! -33,14 -12,28 10,30 30,18 44,-1! 20,3 -14,2", GREEN)
    for spot, size in ((-22 + 12j, 6), (2 + 21j, 8), (24 + 11j, 5), (-5 + 8j, 3)):
        pen.mark(oval(spot, size, 0.7 * size), pale(GREEN, 0.85))


def draw(pen, pose):
    torso = Torso(pose, -4 + 18j)
    leg(pen, torso(8, 0), 7 + pose.far, 14, (6, 5, 5), dim(STALK), dim(REED))
    leg(pen, torso(-8, 0), -14 + pose.near, 14, (6, 5, 5), STALK, REED)
    with torso.frame(pen):
        with pen.at(0, 0, 1 + 0.25 * pose.smear, 1):
            pen.part("-23,4 -18,28 -16,56! 18,56! 20,28 23,4 0,-6", STALK)
            pen.mark("-12,58! -9,40 6,35 24,38! 24,58!", INK)
            pen.part(cloth(pose, "-19,29! -30,8! -18,12! -12,3! -3,12! 7,5! 13,14! 26,10! 20,29! 0,26", 8), MOSS)
        eye(pen, pose, 1 + 44j, 4.6, AMBER, 16)
        eye(pen, pose, 14.5 + 44j, 3.4, AMBER, -16)
        with pen.at(55j + 9j * pose.smear, -0.5 * pose.nod + 10 * pose.smear + 4 * pose.lift):
            cap(pen, pose)
    shoulder = torso(-4, 20)
    hand = shoulder + pose.hand
    with pen.at(hand, pose.aim):
        pen.part("-14,2.5! 16,3.5 26,7! 26,-7! 16,-3.5 -14,-2.5!", REED)
        pen.mark("11,8! 16,8! 16,-8! 11,-8!", DANGER)
        pen.part(oval(26, 2.6, 7.5), AMBER)
    limb(pen, shoulder, hand, 24, (4.5, 3.8, 4.8), STALK, -1)
    if pose.smear > 0.2:
        pen.part(oval(torso(7, 31), 11 * pose.smear, 9 * pose.smear), STALK)
    orb(pen, hand + polar(28, pose.aim), 6 * pose.smear, AMBER)


REST = Pose(hand=22 - 8j, aim=22)
CLIPS = {
    **standard(REST, stride=15, agility=0.8,
               fallen=REST.but(shift=-14j, stretch=-0.55, nod=24, hand=30 - 6j, aim=0, **feet(-14, 18))),
    **ability("shot", REST, {"lean": -14, "stretch": 0.08, "hand": 32 + 17j, "aim": 6, "smear": 1, "lift": 0.7},
              {"lean": 12, "shift": 2j, "nod": -24, "hand": 26 + 14j, "aim": 4},
              {"lean": -10, "shift": -5, "nod": 16, "squint": 0.6, "aim": 26, "hand": 24 + 8j}),
}
FIGURE = Figure((0.8, 1.0), draw, with_usual_attack(without(CLIPS, "climb"), "shot"), speeds=(2, 4))
