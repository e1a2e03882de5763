"""A hump-backed ginger boar with a crest of bristles and hooked tusks."""

from ..beasts import DUST, STEAM, BeastPose, Colour, changed, circling_stars, halved, puffs, socketed_eye, streak
from ..clips import Clip, feet, gait, loop, standard, tween, with_usual_attack, without
from ..outlines import oval, polygon, taper
from ..pen import CREAM, INK, Pen, dim, pale, rgb
from ..rig import Torso, limb, trail
from ..sheet import Figure

GINGER, BROWN, BRISTLE, SNOUT = rgb("#f7ad62"), rgb("#9a5540"), rgb("#ffe6ae"), rgb("#ffb5b0")
CREST = ((-48, 22, 0.6), (-35, 28, 0.8), (-21, 33, 0.95), (-7, 38, 1.1), (8, 41, 1.2), (22, 39, 1.05), (34, 32, 0.8))


def leg(pen: Pen, hip: complex, sole: complex, thigh: float, colour: Colour, bend: int) -> None:
    limb(pen, hip, sole + 8j, 34, (thigh, 8, 6), colour, bend)
    with pen.at(sole + 8j, -min(2.5 * sole.imag, 50)):
        pen.part("-7,2! 6,2! 10,-8! -7,-8!", dim(BROWN, 0.2))


def head(pen: Pen, pose: BeastPose) -> None:
    pen.part("28,-8! 42,0 45,18! 51,0 38,-16!", dim(CREAM, 0.25))
    with pen.at(2 - 16j, -24 * pose.jaw):
        pen.part("-10,4! 30,0! 28,-9 8,-13 -8,-8", pale(GINGER, 0.45))
    pen.part("-14,20 0,27 16,18 28,6 40,2! 40,-18! 20,-19 2,-21 -12,-29! -13,-19! -25,-17! -18,-8! -26,2! -17,6!",
             GINGER)
    pen.mark("-30,-8 -6,-7 16,-9 44,-12 40,-30 -20,-34", pale(GINGER, 0.5))
    pen.mark(taper("27,8 25,2 26,-3", (1.4, 1.4, 0)), BROWN)
    pen.part(oval(41 - 8j, 7, 12), SNOUT)
    pen.mark(oval(43 - 7j, 2.2, 4), INK)
    socketed_eye(pen, pose, 11 + 6j, 5.2, scowl=22)
    pen.part("9,-20! 15,-10! 25,-6 26,19! 37,-4 28,-21", CREAM)
    with pen.at(-5 + 18j, 18 + 34 * pose.wind + 50 * pose.stars + 4 * pose.wave()):
        pen.part("-8,-2! -9,11 -2,25! 7,12 8,-1!", GINGER)
        pen.mark("-3,2! -2,16! 4,3!", BROWN)
    puffs(pen, 48 - 8j, 30 + 4j, pose.steam, 10, STEAM)


def draw(pen: Pen, pose: BeastPose) -> None:
    torso = Torso(pose, -6 + 50j)
    if pose.smear > 0.3:
        for i, y in enumerate((26, 50, 78)):
            x = -62 + 6 * pose.wave(i / 3) + 0.1 * y
            streak(pen, complex(x, y), complex(x - 38, y), 2.6)
    tail = trail(pose, torso(-54, 12), 130, 24, 34, 4)
    pen.part(taper(tail, (3, 2.5, 2.5, 6, 0)), BRISTLE)
    leg(pen, torso(-28, -10), -30 + pose.hind_far, 12, dim(GINGER), -1)
    leg(pen, torso(28, -10), 28 + pose.far, 11, dim(GINGER), 1)
    with torso.frame(pen):
        for i, (x, y, size) in enumerate(CREST):
            slant = 34 - 0.35 * x - 26 * pose.glow + 22 * pose.wind + 4 * pose.wave(i / 7)
            with pen.at(complex(x, y - 4), slant, size, size * (1 + 0.3 * pose.glow)):
                pen.part(polygon("-10,-4 -9,18 -4,13 0,29 10,-4"), BRISTLE)
        pen.part("-58,0 -50,22 -20,34 12,44 40,32 46,-2 26,-25 -12,-24 -46,-20", GINGER)
        pen.mark(polygon("-62,16 -46,12 -40,20 -30,10 -24,22 -13,10 -7,25 5,12 10,28 24,18 46,26 20,54 -50,40"), BROWN)
        pen.mark(oval(-8 - 28j, 36, 13), pale(GINGER, 0.5))
    leg(pen, torso(-38, -8), -46 + pose.hind_near, 15, GINGER, -1)
    leg(pen, torso(12, -9), 8 + pose.near, 13, GINGER, 1)
    with pen.at(torso(40, 6) + 0.5 * pose.hand, -pose.lean - pose.nod - 4):
        head(pen, pose)
    puffs(pen, pose.near.real + 4j, -44 + 12j, pose.dust, 12, DUST)
    puffs(pen, 30 + pose.far.real + 4j, 26 + 14j, -pose.dust, 13, DUST)
    circling_stars(pen, pose, torso(54, 56), 27)


REST = BeastPose()
LOWERED = REST.but(shift=-8 + 1j, lean=1, nod=8, glow=1, far=10, lift=0.6)
PAWING = [LOWERED.plus(near=near, dust=dust, steam=steam, nod=nod, shift=-0.8 * i, phase=0.2 * i)
          for i, (near, dust, steam, nod) in enumerate((
              (30 + 13j, 0, 0, -30), (10, 0, 0.3, -6), (-30 + 8j, 0.45, 0.7, 6),
              (30 + 13j, 0, 1, -26), (10, 0, 0.3, -4), (-32 + 9j, 0.6, 0.7, 8)))]
CHARGING = REST.but(shift=4 - 2j, nod=14, glow=0.6, smear=1, jaw=0.3)
GALLOP = Clip(3 * loop(6, lambda _, turn: CHARGING.plus(
    lean=4 + 6 * turn.imag, shift=4j * turn.real + 2j, stretch=-0.08 * turn.real, wind=1,
    near=6 + 22 * turn.real + 14j * max(turn.real - turn.imag, 0), far=6 + 20 * turn.imag + 12j * max(turn.real, 0),
    hind_near=-22 * turn.real + 14j * max(turn.real + turn.imag, 0), hind_far=-20 * turn.imag + 10j * max(turn.real, 0),
)), 50, {1: "stomp", 7: "stomp", 13: "stomp"})
SKIDDING = REST.but(shift=-8 - 8j, lean=-16, nod=-4, jaw=1, squint=0.6, wind=-0.8, near=26, far=22, hind_near=24,
                    hind_far=22)
PANTING = REST.but(shift=-8j, lean=5, nod=14, jaw=0.9, squint=0.6, **feet(8, 4))
USUAL = standard(REST, stride=15, agility=0.55, fallen=REST.but(
    shift=-25j, stretch=-0.12, nod=4, jaw=0.3, wind=1, near=30, far=32, hind_near=-26, hind_far=-28))
CLIPS = {
    **USUAL,
    "run": gait(REST, 19, 13, 0.34, 2.5, 5, 0.7, "step"),
    "fall": halved(USUAL["fall"]),
    "stagger": changed(USUAL["stagger"], stars=1, jaw=1.1, lean=-9, shift=-4 - 12j, near=8, far=12, hind_near=20,
                       hind_far=18),
    "charge_windup": Clip([*PAWING, LOWERED.plus(shift=-8 - 9j, lean=7, stretch=0.04, nod=6, glow=0.4, near=-4)],
                          events={1: "snort", 2: "dig", 5: "dig"}),
    "charge_attack": GALLOP,
    "charge_recovery": Clip([SKIDDING.but(dust=-0.4), SKIDDING.plus(dust=-0.7, lean=-3, phase=0.3),
                             SKIDDING.towards(PANTING, 0.35).but(dust=-1), PANTING.but(steam=0.5),
                             PANTING.towards(REST, 0.5).but(steam=1)], events={0: "dig", 3: "snort"}),
}
FIGURE = Figure((1.4, 1.0), draw, with_usual_attack(without(CLIPS, "climb", "land"), "charge"), 82, speeds=(1.5, 3))
