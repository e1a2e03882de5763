"""A frost-skinned raider with a topknot, a plaited beard and a double axe that comes back when he throws it."""

from ..clips import Clip, feet, with_usual_attack
from ..humanoid import ArmedPose, arc, coil, cycle, keyed, movement, plain_eye, sparkle
from ..outlines import heading, oval, polygon, taper
from ..pen import AMBER, CREAM, INK, STEEL, Pen, dim, rgb
from ..rig import Torso, cloth, leg, limb, trail
from ..sheet import Figure

ORANGE, SKIN, LEATHER = rgb("#ffa53d"), rgb("#bfe3f5"), rgb("#8a5a48")


def axe(pen: Pen, pose: ArmedPose, hand: complex) -> None:
    with pen.at(hand, pose.aim):
        pen.part(taper("-9,0 10,0 34,0", (2.3, 1.8, 1.8)), LEATHER)
        for side in (1, -1):
            with pen.at(24, 0, 1, side):
                pen.part("-3,1! -5,7 -12,11! 0,18 12,11! 5,7 3,1!", STEEL)
                pen.mark("-13,9! 0,13.5 13,9! 13,20! -13,20!", CREAM)
        pen.part(polygon("19,0 24,5 29,0 24,-5"), ORANGE)
        sparkle(pen, 32 + 13j, 10 * pose.spark, AMBER)


def arm(pen: Pen, shoulder: complex, reach: complex, shade: float, spread: bool) -> None:
    hand = shoulder + reach
    elbow = limb(pen, shoulder, hand, 29, (7, 5.5, 4.6), dim(SKIN, shade), -1)
    with pen.at(hand, heading(hand - elbow)):
        pen.part(polygon("-3,5 -10,6.2 -10,-6.2 -3,-5"), dim(ORANGE, shade))
        if spread:
            pen.part("-2,4 2,10! 4,4.5! 11,6! 7,1.5! 13,0! 7,-2! 10,-6! 0,-5", dim(SKIN, shade))
        else:
            pen.part(oval(1, 5.2), dim(SKIN, shade))


def head(pen: Pen, pose: ArmedPose) -> None:
    pen.part(taper(trail(pose, -5 + 17j, 200, 27, 18, 4), (3, 5, 5, 3.5, 0)), ORANGE)
    pen.part(taper("-1,9 -2,13 -4,17", (4, 2.8, 2.8)), CREAM)
    pen.part("-10,-5 -9,7 1,11 10,7 12,-4 2,-10", SKIN)
    plain_eye(pen, pose, 5.5 + 2j, 2.6, 2.4)
    pen.mark(polygon("0,8 11,4.6 11,2.8 0,5"), INK)
    plait = trail(pose.but(wind=0.3 * pose.wind, lift=0.4 * pose.lift), 7 - 17j, 275, 15, 12, 3)
    pen.part(taper(plait, (3.5, 3, 3.4, 0)), ORANGE)
    pen.part(oval(plait[1], 3.4, 1.8), CREAM)
    pen.part("-9,1! -2,-3 7,-2 15,-3! 16,-12 8,-21! -4,-15 -10,-7", ORANGE)
    pen.mark(oval(9 - 7j - 1.5j * pose.jaw, 4, 0.8 + 3.2 * pose.jaw), INK)
    pen.part(oval(12 - 1j, 3.2, 2.8), SKIN)


def draw(pen: Pen, pose: ArmedPose) -> None:
    torso = Torso(pose, -3 + 36j)
    shoulder = torso(-11, 30)
    arc(pen, shoulder, 50 if pose.sweep < 0 else 60, heading(pose.hand), pose.sweep, 15, STEEL)
    arm(pen, torso(12, 30), pose.off_hand, 0.3, False)
    leg(pen, torso(6, 0), 9 + pose.far, 31, (7, 5, 5), dim(SKIN, 0.45), dim(ORANGE, 0.4))
    leg(pen, torso(-6, 0), -12 + pose.near, 31, (7.5, 5.5, 5), dim(SKIN, 0.12), ORANGE)
    with torso.frame(pen):
        pen.part(cloth(pose, "4,42 -12,45 -24,37 -29,16! -23,20! -22,9! -16,16! -9,8!", 8), CREAM)
        pen.part("-11,4! -18,24 -12,39 10,39 19,26 12,4!", SKIN)
        pen.mark(polygon("-16,35 -11,38 15,9 10,5"), LEATHER)
        pen.part(cloth(pose, "-12,7! -18,-12! -10,-9! -6,-15! 1,-10! 8,-15! 11,-9! 17,-11! 13,7!", 5), ORANGE)
        pen.part(taper("-11,6 0,5 12,6", (2.8, 2.8, 2.8)), LEATHER)
        pen.part(oval(5 + 5j, 4), CREAM)
    with pen.at(torso(6, 48), -0.5 * pose.lean - pose.nod, 1.1):
        head(pen, pose)
    if pose.held > 0.5:
        axe(pen, pose, shoulder + pose.hand)
    arm(pen, shoulder, pose.hand, 0, pose.held <= 0.5)


def waiting(spent: ArmedPose) -> Clip:
    beckoning = cycle(4, lambda turn: WAITING.plus(hand=2.5j * turn.imag + 2 * turn.real, stretch=0.02 * turn.imag,
                                                   nod=3 * turn.real))
    return Clip([spent, spent.plus(shift=-1j, phase=0.2), spent.towards(WAITING, 0.6), *beckoning * 3, CATCHING])


REST = ArmedPose(hand=13 - 23j, off_hand=11 - 21j, aim=4)
WAITING = REST.but(held=0, shift=-4j, lean=10, nod=-10, hand=38 - 15j, off_hand=4 - 22j, jaw=0.3, **feet(-4, 4))
CATCHING = WAITING.but(lean=-4, hand=44 - 6j, jaw=0.8)
HIGH = REST.but(shift=-5 + 3j, stretch=0.08, lean=-14, nod=8, hand=-9 + 29j, aim=112, off_hand=26 + 9j, spark=1,
                jaw=0.4,
                far=10 + 14j)
HIGH_THROWN = REST.but(held=0, shift=9, lean=8, nod=-12, hand=46 - 4j, off_hand=-26 - 10j, sweep=125, jaw=1, wind=0.9,
                       **feet(-8, 16))
HIGH_SPENT = HIGH_THROWN.but(shift=11 - 5j, lean=30, hand=26 - 16j, sweep=0, jaw=0.4, wind=0.2)
LOW = REST.but(shift=-5 - 19j, lean=42, nod=-26, hand=-28 - 8j, aim=-168, off_hand=14 - 20j, spark=1, jaw=0.4,
               **feet(-16, 14))
LOW_THROWN = LOW.but(held=0, shift=7 - 19j, lean=32, hand=44 - 18j, off_hand=-30 + 2j, sweep=-70, jaw=1, wind=0.9,
                     **feet(-18, 24))
LOW_SPENT = LOW_THROWN.but(shift=7 - 14j, lean=16, nod=-10, hand=42 - 10j, sweep=0, jaw=0.4, wind=0.2)
CLIPS = {
    **movement(REST, "step", 18, 0.7),
    "high_windup": coil(REST, HIGH),
    "high_attack": keyed(HIGH_THROWN, HIGH_THROWN.towards(HIGH_SPENT, 0.45), events={0: "whirl"}),
    "high_recovery": waiting(HIGH_SPENT),
    "low_windup": coil(REST, LOW, "ring"),
    "low_attack": keyed(LOW_THROWN, LOW_THROWN.towards(LOW_SPENT, 0.45), events={0: "whirl"}),
    "low_recovery": waiting(LOW_SPENT),
}
for grounded in ("low_windup", "low_attack"):
    CLIPS[grounded].buried = True
FIGURE = Figure((0.9, 1.7), draw, with_usual_attack(CLIPS, "high"), 72, speeds=(2, 4))
