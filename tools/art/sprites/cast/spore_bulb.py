"""A warty puffball that runs on two roots, holds its breath and bursts."""

from ..beasts import STEAM, BeastPose, cloud, puffs, socketed_eye
from ..clips import Clip, standard, tween, without
from ..outlines import oval, polar, polygon, star, taper
from ..pen import AMBER, CREAM, INK, Pen, dim, mix, pale, rgb
from ..rig import Torso, leg
from ..sheet import Figure

ORCHID, ROOT, LEAF, SPORE = rgb("#f7a8ee"), rgb("#f2e2bd"), rgb("#7fd88a"), rgb("#f4ff9e")
WARTS = ((-24 + 12j, 7), (-9 + 24j, 5), (-27 - 6j, 4.5), (-11 + 6j, 3.5), (12 + 26j, 4))


def burst(pen: Pen, age: float) -> None:
    reach = 40 + 85 * age
    for i in range(9):
        size = (40 if i % 2 else 32) * min(0.5 + age, 2.3 - 1.6 * age)
        cloud(pen, 50j + polar(reach * (0.86 if i % 2 else 1), 40 * i + 10), size, SPORE if i % 2 else ORCHID, 70 * i)
    if age < 0.8:
        pen.light(star(50j, 0.5 * reach, 1.3 * reach, 9, 30), SPORE)
        pen.light(star(50j, 0.36 * reach, 0.8 * reach, 9, 10), CREAM)
    for i in range(6):
        with pen.at(50j + polar(1.15 * reach, 60 * i + 25), 60 * i + 140 * age):
            pen.part("-4,13! 7,6 7,-7 -4,-13! -1,-4! -6,0! -1,5!", ORCHID)


def draw(pen: Pen, pose: BeastPose) -> None:
    if pose.split:
        burst(pen, pose.split)
        return
    torso = Torso(pose, 26j)
    size = 1 + 0.5 * pose.swell
    skin = mix(ORCHID, STEAM, 0.3 * max(pose.swell, 0) ** 2)
    leg(pen, torso(8, 2), 10 + pose.far, 25, (6, 4, 5), dim(ROOT))
    leg(pen, torso(-8, 2), -13 + pose.near, 25, (6.5, 4.5, 5.5), ROOT)
    with torso.frame(pen):
        for side in (-1, 1):
            with pen.at(8 * side + 6j, 0, side, 1), pen.at(0, -8 + 22 * pose.lift + 9 * pose.wave(0.2 * side)):
                pen.part("0,0! 14,7 28,3 38,-8! 22,-9 10,-7", LEAF)
        with pen.at(0, 0, size), pen.at(36j):
            for angle in range(-10, 211, 24):
                if abs(angle - 98) > 20:
                    with pen.at(polar(36, angle), angle, 1, 1):
                        pen.part(polygon([-3 + 6j, 8 + 4 * max(pose.glow, 0), -3 - 6j]), CREAM)
            with pen.at(-3 + 30j, 8 + 14 * pose.wind + 5 * pose.wave(0.3)):
                pen.part("-13,-2! -8,8 -13,19! -5,15! 0,21! 5,15! 13,19! 8,8 13,-2!", dim(skin, 0.12))
                puffs(pen, 24j, -6 + 24j, pose.steam, 9, SPORE)
            pen.part("-39,2 -30,26 0,36 30,26 39,2 30,-22 12,-35 -12,-35 -30,-22", skin)
            for centre, radius in WARTS:
                pen.mark(oval(centre, radius), pale(skin, 0.85))
            if pose.swell > 0.6:
                for crack in ("-14,36 -18,22 -12,16 -20,2 -17,16 -22,22",
                              "-38,-12 -24,-14 -20,-22 -8,-20 -21,-25 -26,-17"):
                    pen.mark(polygon(crack), dim(ORCHID, 0.75))
            with pen.at(15, -0.5 * pose.nod):
                socketed_eye(pen, pose, -8 + 5j, 6, AMBER, 18)
                socketed_eye(pen, pose, 13 + 5j, 4.6, AMBER, -18)
                if pose.swell > 0.3:
                    pen.light(taper("-2,-13 4,-11 10,-13", (1.5, 2, 1.5)), INK)
                    pen.part(oval(-11 - 13j, 5 + 5 * pose.swell), pale(ORCHID, 0.1))
                    pen.part(oval(19 - 12j, 4 + 4 * pose.swell), pale(ORCHID, 0.1))
                else:
                    drop = -15 - 10 * pose.jaw
                    pen.light([*polygon("-11,-8 3,-10 15,-8"), complex(10, drop), complex(-3, drop - 1)], INK)
                    for x in (-3, 7):
                        pen.light(polygon([x - 3 - 9j, x + 3 - 9j, x - 15j]), CREAM)


REST = BeastPose(jaw=0.2)
SWOLLEN = REST.but(swell=1, glow=1, shift=-5j, lift=1, near=-7, far=7)
USUAL = standard(REST, stride=17,
                 fallen=REST.but(shift=-20j, stretch=-0.5, swell=-0.3, lean=-8, steam=0.9, near=-16, far=22))
USUAL["run"].poses = [pose.but(jaw=0.9, steam=(2 * pose.phase) % 1 + 0.2) for pose in USUAL["run"].poses]
CLIPS = {
    **USUAL,
    "burst_windup": Clip([
        REST.but(stretch=0.16, lean=-12, nod=-16, jaw=1.3, glow=1), *tween(REST, SWOLLEN.but(stretch=-0.12), 0.4, 0.55),
        *(SWOLLEN.but(swell=swell, lean=5 * side, stretch=0.05 * side, squint=swell - 0.5, steam=swell - 0.4)
          for swell, side in ((0.7, 1), (0.85, -1), (1, 1), (1.15, -1)))], events={1: "glint"}),
    "burst_attack": Clip([REST.but(split=age) for age in (0.25, 0.62, 1)], 50, {0: "puff"}),
}
CLIPS |= {"windup": CLIPS["burst_windup"], "attack": CLIPS["burst_attack"]}
FIGURE = Figure((0.8, 0.9), draw, without(CLIPS, "climb"), 96, speeds=(1.5, 4.5))
