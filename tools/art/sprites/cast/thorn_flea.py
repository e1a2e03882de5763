"""A lime flea with a back of rose thorns, folded on two huge hind legs."""

from ..beasts import BeastPose, Colour, socketed_eye, streak
from ..clips import Clip, loop, standard, tween, without
from ..outlines import polar, taper
from ..pen import CREAM, Pen, dim, pale, rgb
from ..rig import Torso, limb, trail
from ..sheet import Figure

LIME, MOSS, THORN = rgb("#d2f055"), rgb("#62b04e"), rgb("#ffc4dc")


def hind_leg(pen: Pen, hip: complex, foot: complex, colour: Colour) -> None:
    reach = foot - hip
    knee = hip + reach / 2 - 1j * reach / abs(reach) * max(52 ** 2 - abs(reach) ** 2 / 4, 16) ** 0.5
    pen.part(taper([knee, (knee + foot) / 2, foot + 4j], (6, 4.5, 4)), colour)
    pen.part(taper([foot - 3 + 4j, foot + 7 + 4j, foot + 19 + 1j], (4.5, 4.5, 0)), colour)
    pen.part(taper([hip, (hip + knee) / 2, knee], (12, 11, 6)), colour)


def draw(pen: Pen, pose: BeastPose) -> None:
    torso = Torso(pose, -4 + 40j)
    if pose.smear > 0.3:
        for x in (-8, 16):
            streak(pen, x + 6j, x - 14 - 46j * pose.smear, 3)
    hind_leg(pen, torso(2, 0), -14 + pose.hind_far, dim(MOSS, 0.25))
    limb(pen, torso(24, -4), 42 + pose.far, 42, (5.5, 5, 0), dim(MOSS, 0.25))
    with torso.frame(pen):
        for i, angle in enumerate(range(72, 190, 28)):
            size = (0.85, 1.15, 1.2, 1.05, 0.8)[i] + 0.3 * pose.glow + 0.05 * pose.wave(i / 6)
            with pen.at(-6 + 10j + polar(32, angle), angle + 8 - 12 * pose.glow, size):
                pen.part("-2,11! 12,7 28,11! 17,-4 -2,-11!", THORN)
        pen.part("-50,-8! -44,22 -20,44 10,44 30,22 26,-6 0,-18 -28,-17", LIME)
        for x in (-30, -12, 6):
            pen.mark(taper([x + 2 + 48j, x - 5 + 20j, x - 1 - 16j], (3.5, 3, 1)), MOSS)
    limb(pen, torso(14, -8), 25 + pose.near, 38, (6, 5.5, 0), pale(MOSS, 0.25))
    with pen.at(torso(31, 12), -pose.lean - pose.nod):
        pen.part(taper(trail(pose.but(wind=0.5 * pose.wind), 6 + 16j, 62, 30, 22, 4), (3, 2.5, 2.5, 4.5, 0)), MOSS)
        with pen.at(15 - 9j, 30 * pose.jaw):
            pen.part("-7,0! 6,6! 14,-8 14,-26! 4,-11", CREAM)
        pen.part("-17,0 -11,18 8,20 22,7 21,-9 4,-17 -11,-14", pale(LIME, 0.25))
        socketed_eye(pen, pose, 6 + 3j, 8)
    hind_leg(pen, torso(-10, -4), -36 + pose.hind_near, pale(MOSS, 0.5))


REST = BeastPose()
COILED = REST.but(shift=-6 - 17j, stretch=-0.26, lean=12, nod=-22, glow=1, near=8, far=8, hind_near=2, hind_far=-4)
SPRUNG = REST.but(shift=4 + 8j, stretch=0.18, lean=-26, nod=8, wind=1, smear=1, jaw=0.6, near=22 + 38j, far=12 + 52j,
                  hind_near=-14 - 48j, hind_far=-22 - 44j)
TUCKED = REST.but(lean=-4, near=2 + 18j, far=22j, hind_near=6 + 12j, hind_far=6 + 14j, wind=0.5)
DIVING = REST.but(lean=26, nod=-6, stretch=0.06, jaw=1, glow=0.5, lift=-0.5, near=8 - 6j, far=12 + 2j,
                  hind_near=-34 + 26j, hind_far=-40 + 18j)
CLIPS = {
    **standard(REST, "skitter", 14, 0.8, REST.but(roll=-175, carry=-2j, near=-4 + 8j, hind_near=-10 - 14j)),
    "hop_windup": Clip(tween(REST, COILED, 0.45, 0.85, 1, 1.12)),
    "hop_jump": Clip(tween(SPRUNG, TUCKED, 0, 0.1, 0.45, 0.9), 70, {0: "spring"}),
    "hop_fall": Clip(loop(4, lambda _,
                          turn: DIVING.plus(near=4 * turn.real, far=-4 * turn.real, hind_near=4j * turn.imag))),
}
CLIPS |= {"windup": CLIPS["hop_windup"], "jump": CLIPS["hop_jump"], "fall": CLIPS["hop_fall"]}
FIGURE = Figure((0.6, 0.6), draw, without(CLIPS, "climb"), 120, speeds=(1.5, 3))
