"""A squat brute behind a tower shield. Its back is bare and glows, to say where to strike."""

from ..clips import ability, feet, standard, with_usual_attack, without
from ..outlines import oval, polygon, taper
from ..pen import AMBER, CREAM, DANGER, INK, dim, pale, rgb
from ..rig import Pose, Torso, cloth, eye, leg, limb
from ..sheet import Figure

BRONZE, HIDE, IRON = rgb("#d9a257"), rgb("#9a5a44"), rgb("#5f5878")


def shield(pen, pose, hand):
    with pen.at(hand, pose.aim):
        for y in (-26, 0, 26):
            pen.part(polygon([12 + 1j * (y + 6), (28 if y else 33) + 1j * y, 12 + 1j * (y - 6)]), CREAM)
        pen.part("-12,40! -16,56! 2,51 15,38 19,0 15,-34 3,-45! -12,-38!", BRONZE)
        pen.mark("-6,42! 3,42 10,33 13,0 10,-30 2,-37! -6,-33!", dim(HIDE, 0.25))
        for y in (-24, 28):
            pen.mark(polygon([-6 + 1j * y, 3 + 1j * (y - 6), 11 + 1j * y, 11 + 1j * (y + 5), 3 + 1j * (y - 1),
                              -6 + 1j * (y + 5)]), BRONZE)
        pen.part(oval(3 + 2j, 7.5, 10), pale(AMBER, 0.6 * pose.glow))
        pen.halo(3 + 2j, 20 * pose.glow, AMBER)


def draw(pen, pose):
    torso = Torso(pose, -10 + 24j)
    leg(pen, torso(9, 0), 3 + pose.far, 20, (8, 6, 6), dim(HIDE), dim(IRON))
    leg(pen, torso(-8, 0), -22 + pose.near, 20, (9, 7, 6), HIDE, IRON)
    with torso.frame(pen):
        pen.part("-20,0 -30,26 -20,50 4,56 22,40 24,12 12,-4", HIDE)
        pen.mark(polygon("-34,44 -22,36 -15,41 -18,31 -10,26 -19,22 -15,13 -24,18 -34,12"), DANGER)
        pen.mark(oval(-25 + 27j, 4.5 + pose.wave()), AMBER)
        pen.part(cloth(pose, "-22,9! -26,-8! -15,-5! -8,-11! 2,-6! 11,-10! 22,-5! 23,9!", 5), IRON)
        pen.part(taper("-22,9 0,7 22,9", (3, 3, 3)), BRONZE)
    with pen.at(torso(9, 59), -0.5 * pose.lean - 0.6 * pose.nod):
        pen.part("-15,-11! -15,5 -2,16 12,9 17,-11! 2,-13", BRONZE)
        pen.mark(polygon("-3,4 18,2 18,-6 -1,-4"), INK)
        eye(pen, pose, 7 - 1j, 3.8, AMBER)
        pen.part(taper("-9,4 -21,8 -25,18 -20,28", (5, 4.6, 3.2, 0)), CREAM)
    shoulder = torso(-2, 38)
    limb(pen, shoulder, shoulder + pose.hand - 8, 40, (8, 7.5, 6.5), pale(HIDE, 0.12), -1)
    with torso.frame(pen):
        pen.part("-14,33! -12,45 -1,49 10,43 11,32! -2,34", IRON)
    shield(pen, pose, shoulder + pose.hand)


REST = Pose(hand=40 - 15j)
USUAL = standard(REST, "stomp", 14, 0.4,
                 REST.but(shift=-6 - 14j, lean=48, nod=20, hand=24 - 16j, aim=-84, **feet(-18, -30)))
for dazed in ("stagger", "hurt"):
    USUAL[dazed].poses = [pose.plus(aim=-32, hand=6 - 7j) for pose in USUAL[dazed].poses]
CLIPS = {
    **USUAL,
    **ability("bash", REST, {"shift": -12 - 4j, "lean": -16, "hand": 30 - 10j, "aim": 14, "near": -10, "far": 4},
              {"shift": 18 - 3j, "lean": 22, "hand": 40 - 7j, "aim": -4, **feet(-4, 28)}, {"aim": -14}, blow="clank"),
    **ability("slam", REST, {"shift": 4j, "stretch": 0.12, "lean": -10, "hand": 22 + 44j, "aim": 72, "nod": -30},
              {"shift": 5 - 8j, "stretch": -0.14, "lean": 22, "hand": 36 - 8j, **feet(-8, 8)}, blow="stomp"),
}
FIGURE = Figure((1.0, 1.3), draw, with_usual_attack(without(CLIPS, "climb", "jump"), "bash"), 100, speeds=(1.2, 1.8))
