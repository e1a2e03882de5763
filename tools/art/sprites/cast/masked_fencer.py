"""A slender duellist with a beaked mask, a wide plumed hat and a rapier."""

from ..clips import Clip, feet, with_usual_attack
from ..humanoid import ArmedPose, arc, coil, cycle, keyed, movement, sparkle, streaks
from ..outlines import oval, polygon, taper
from ..pen import AMBER, CREAM, INK, STEEL, Pen, dim, pale, rgb
from ..rig import Torso, cloth, eye, leg, limb, trail
from ..sheet import Figure

PINK, PLUM, ICE = rgb("#ff92d0"), rgb("#a04fb0"), rgb("#a8ecff")


def rapier(pen: Pen, pose: ArmedPose, hand: complex) -> None:
    with pen.at(hand, pose.aim):
        length = 52 * (1 + pose.smear)
        streaks(pen, length, 130 * pose.smear, 6, pale(PINK, 0.6))
        pen.part(polygon([4 + 2.2j, 0.8 * length + 1.6j, length, 0.8 * length - 1.6j, 4 - 2.2j]), pale(STEEL))
        pen.part(oval(-1, 4), CREAM)
        pen.part("2,7.5! 7,4 8,0 7,-4 2,-7.5!", AMBER)
        sparkle(pen, length - 4, 11 * pose.spark, ICE)


def head(pen: Pen, pose: ArmedPose) -> None:
    pen.part("-11,-4 -9,8 7,9 10,-4 2,-12", PLUM)
    pen.part("-5,7! 11,7! 13,1 26,-7! 11,-6 4,-10 -4,-5", CREAM)
    pen.mark("-3,4! 11,2.5! 8,-3 1,-3", INK)
    eye(pen, pose, 4.5, 2.8, ICE, 16)
    with pen.at(7j, 8):
        pen.part(taper(trail(pose.but(wind=0.5 * pose.wind), -4 + 8j, 152, 36, 15), (2, 4.5, 6.2, 6.4, 5.2, 3.2, 0)),
                 CREAM)
        pen.part("-11,1! -8,12 1,14 9,11 11,1!", PINK)
        pen.mark(polygon("-13,6 13,6 13,1 -13,1"), PLUM)
        pen.part("-27,-3! -12,3 10,3 27,6! 12,-2 -8,-3", PINK)


def draw(pen: Pen, pose: ArmedPose) -> None:
    torso = Torso(pose, -3 + 41j)
    off_shoulder, shoulder = torso(-7, 24), torso(4, 23)
    with torso.frame(pen):
        pen.part(cloth(pose, "2,30 -11,27 -20,10 -24,-8! -14,-5! -7,-10! 2,0!", 16), PLUM)
    limb(pen, off_shoulder, off_shoulder + pose.off_hand, 26, (4.5, 3.2, 3), dim(PINK, 0.15),
         1 if pose.off_hand.imag > 0 else -1)
    pen.part(oval(off_shoulder + pose.off_hand, 3.8), CREAM)
    leg(pen, torso(3, 0), 9 + pose.far, 39, (5.5, 3.4, 3.6), dim(CREAM, 0.3), dim(PINK, 0.3))
    leg(pen, torso(-3, 0), -11 + pose.near, 39, (6, 3.6, 3.6), CREAM, PINK)
    with torso.frame(pen):
        pen.part(cloth(pose, "-6,7! -14,-7! -4,-5! 1,-9! 6,-5! 13,-6! 7,7!", 4), PINK)
        pen.part("-6,5! -11,20 -5,29 7,29 13,19 7,5!", PINK)
        for y in (11, 17):
            pen.mark(oval(7 + 1j * y, 1.4), CREAM)
        pen.part(taper("-6,5 0,4.5 7,5", (2, 2, 2)), AMBER)
        pen.part(polygon("-10,31 -11,26 -5,27 -2,23 3,26 8,23 10,27 14,28 9,33"), CREAM)
    with pen.at(torso(3, 42), -0.4 * pose.lean - pose.nod, 1.05):
        head(pen, pose)
    hand = shoulder + pose.hand
    limb(pen, shoulder, hand, 26, (5, 3.4, 3.2), PINK, -1)
    if pose.cover > 0.5:
        for sweep in (62, -62):
            arc(pen, -4 + 54j, 56 + pose.wave(), -0.22 * sweep, 1.2 * sweep, 8, ICE)
    rapier(pen, pose, hand)


REST = ArmedPose(hand=13 - 17j, off_hand=-6 - 18j, aim=32, shift=-1j)
PARRY = REST.but(cover=1, glow=1, shift=-2 - 10j, lean=-8, nod=8, hand=27 - 9j, aim=91, off_hand=-20 + 14j, spark=1,
                 wind=0.4, **feet(-13, 14))
FLOURISH = REST.but(shift=-2 + 1j, lean=-6, nod=6, hand=18 + 0j, aim=115, off_hand=-20 + 2j, far=6 + 6j, glow=0.6)
DROPPED = REST.but(shift=-6j, lean=20, nod=22, hand=6 - 24j, aim=-36, off_hand=-3 - 23j, squint=0.6, **feet(-6, 6))
DRAWN = REST.but(shift=-12 - 12j, lean=-10, nod=10, hand=-14 - 7j, aim=-2, off_hand=-20 + 14j, spark=1.2, glow=1.3,
                 **feet(-14, 12))
LUNGE = REST.but(shift=18 - 19j, lean=34, nod=-14, hand=29 - 5j, aim=-3, off_hand=-26 + 5j, smear=0.4, wind=1.1, glow=1,
                 **feet(-16, 34))
OVERREACHED = LUNGE.but(shift=17 - 21j, lean=44, nod=12, hand=22 - 14j, aim=-22, off_hand=-22 - 6j, smear=0, wind=0.1,
                        glow=0, squint=0.6)
CLIPS = {
    **movement(REST, stride=21),
    "stance_windup": keyed(REST.towards(FLOURISH, 0.6), FLOURISH, FLOURISH.towards(PARRY, 0.7).but(cover=0),
                           events={1: "ring"}),
    "stance_attack": Clip(cycle(3, lambda turn: PARRY.plus(spark=0.3 * turn.real, shift=0.5j * turn.imag)) * 4),
    "stance_recovery": keyed(PARRY.towards(DROPPED, 0.75).but(spark=0), DROPPED, DROPPED.plus(stretch=-0.04, nod=4),
                             DROPPED.plus(stretch=0.02), DROPPED.towards(REST, 0.65)),
    "riposte_windup": coil(PARRY.but(cover=0), DRAWN),
    "riposte_attack": keyed(LUNGE, LUNGE.plus(shift=2, smear=-0.15)),
    "riposte_recovery": keyed(*(OVERREACHED.towards(REST, amount) for amount in (0, 0.06, 0.45, 0.85))),
}
FIGURE = Figure((0.7, 1.4), draw, with_usual_attack(CLIPS, "riposte"), 84, speeds=(2, 4))
