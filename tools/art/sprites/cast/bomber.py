"""A fat toad that carries a brazier on its back, and heaves bombs out of it."""

from ..clips import ability, feet, standard, with_usual_attack
from ..outlines import oval, taper
from ..pen import AMBER, CREAM, DANGER, INK, dim, pale, rgb
from ..rig import Pose, Torso, eye, leg, orb
from ..sheet import Figure

OLIVE, IRON = rgb("#a9c24f"), rgb("#66588a")


def brazier(pen, pose):
    heat = (1 - pose.squint) * (0.8 + 0.6 * pose.smear)
    if heat > 0.15:
        pen.halo(30j, 26 * heat, DANGER)
        for size, colour in ((1, DANGER), (0.62, AMBER)):
            with pen.at(22j, 8 * pose.wave() + 20 * pose.wind, size, size * heat * (1 + 0.15 * pose.wave(0.3))):
                pen.light("-15,0! -16,12 -11,24! -6,14! -3,24 2,36! 7,17! 13,24! 16,10 14,0!", colour)
    if pose.smear > 0.2:
        pen.part(oval(18j + 24j * pose.smear, 15), dim(IRON, 0.6))
        orb(pen, 18j + 24j * pose.smear, 5, AMBER)
    pen.part("-15,20! -23,6 -15,-12 15,-12 23,6 15,20!", IRON)
    for x in (-10, 0, 10):
        pen.mark(oval(x + 7j, 2.4, 6), AMBER if heat > 0.15 else INK)
    pen.part(taper("-17,21 0,20 17,21", (4, 4.5, 4)), pale(IRON, 0.25))


def draw(pen, pose):
    torso = Torso(pose, 32j)
    leg(pen, torso(26, -6), 36 + pose.far, 26, (7, 5, 5), dim(OLIVE), bend=-1)
    with torso.frame(pen):
        with pen.at(-24 + 40j, 18 - pose.aim + 2 * pose.wave(0.25)):
            brazier(pen, pose)
        pen.part(oval(36 + 44j, 10), dim(OLIVE, 0.25))
        pen.part("-50,-10 -40,22 -8,40 26,44 52,28 52,10 34,-16 0,-26 -34,-25", OLIVE)
        pen.mark("-6,-30 8,-2 30,12 58,16 50,-24", pale(OLIVE, 0.65))
        for spot, size in ((-26 + 18j, 5), (-10 + 26j, 4), (-8 + 12j, 3)):
            pen.mark(oval(spot, size), dim(OLIVE, 0.45))
        puff = 1 + 0.08 * pose.wave() + 0.55 * pose.smear
        pen.part(oval(34 + 14j + (2 - 11j) * puff, 15 * puff, 12 * puff), pale(AMBER, 0.45))
        pen.light(taper("10,12 18,18 36,19 55,21", (1, 2, 2 + 4 * pose.jaw, 1 + 4 * pose.jaw)), INK)
        pen.light("40,17! 44,28! 47,18!", CREAM)
        pen.part(oval(20 + 42j, 14, 13), OLIVE)
        pen.mark("9,47! 33,43! 28,33 15,33", INK)
        eye(pen, pose, 21.5 + 39.5j, 7, AMBER, 8)
    leg(pen, torso(-30, -6), -34 + pose.hind_near, 44, (16, 9, 6), OLIVE)
    leg(pen, torso(8, -6), 12 + pose.near, 26, (8, 5.5, 5), OLIVE, bend=-1)


REST = Pose()
CLIPS = {
    **standard(REST, stride=16, agility=0.7, fallen=REST.but(shift=-12j, stretch=-0.35, aim=-60, **feet(22, -14))),
    **ability("bomb", REST, {"lean": -20, "shift": -4 + 4j, "stretch": 0.08, "smear": 1, "aim": -6, "near": 8j},
              {"lean": 18, "shift": 6 + 4j, "stretch": 0.14, "aim": 26, "jaw": 1}, {"stretch": -0.12, "shift": -4j}),
    **ability("hop", REST, {"shift": -9j, "stretch": -0.3, "lean": 6, "glow": 0, "squint": 0.4, **feet(8, -6)},
              {"shift": -8j, "stretch": -0.26, "jaw": 0.7, **feet(10, -8)}, {"stretch": -0.12}, tell=None),
}
FIGURE = Figure((0.9, 0.8), draw, with_usual_attack(CLIPS, "bomb"), speeds=(1.5, 2.5))
