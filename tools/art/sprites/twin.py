"""The twins: masked sword dancers in wide trousers, who differ in colour and in the shape of the mask."""

from dataclasses import dataclass
from functools import partial
from typing import Callable

from .clips import Clip, feet, with_usual_attack, without
from .humanoid import ArmedPose, Colour, arc, coil, cycle, keyed, movement, sparkle
from .outlines import oval, polar, polygon, taper
from .pen import CREAM, Pen, dim, pale
from .rig import Torso, cloth, leg, limb, orb, trail
from .sheet import Figure


@dataclass(frozen=True)
class Costume:
    main: Colour
    sash: Colour
    magic: Colour
    mask: Callable[[Pen, ArmedPose], None]


def sabre(costume: Costume, pen: Pen, pose: ArmedPose, hand: complex) -> None:
    with pen.at(hand, pose.aim):
        with pen.at(0, 0, 1 + pose.smear):
            pen.part("5,2! 20,1 34,5! 36,9! 40,9! 50,17! 42,1 25,-6 5,-2.5!", pale(costume.main, 0.7))
            pen.mark("5,3! 20,2 36,8! 22,-1.5 5,0!", costume.sash)
        pen.part(taper("-8,0 0,0 4,0", (2.2, 1.5, 1.5)), costume.sash)
        pen.part(taper("7,6 4.5,0 7,-6", (1, 2, 1)), costume.main)
        pen.part(oval(0, 3.8), CREAM)


def draw(costume: Costume, pen: Pen, pose: ArmedPose) -> None:
    torso = Torso(pose, -2 + 40j)
    shoulder, off_shoulder = torso(-8, 25), torso(9, 25)
    arc(pen, shoulder + 8, 76, pose.aim - 8, pose.sweep, 22, costume.main)
    for root, hang, length, lag in ((torso(-5, 6), 238, 36, 0.3), (torso(-6, 29), 215, 38, 0)):
        pen.part(taper(trail(pose.plus(phase=lag), root, hang, length, 18), (2, 3, 3.8, 4.2, 4.2, 3.4, 0)),
                 costume.sash)
    fist = off_shoulder + pose.off_hand
    limb(pen, off_shoulder, fist, 27, (4.2, 3.2, 3.2), dim(costume.main, 0.3), -1)
    pen.part(oval(fist, 3.8), dim(CREAM, 0.2))
    for hip, sole, shade in ((4, 9 + pose.far, 0.35), (-4, -11 + pose.near, 0)):
        leg(pen, torso(hip, 0), sole, 37, (3, 3, 3.5), dim(CREAM, shade), dim(CREAM, shade))
        ankle = sole + 4.5j
        cuff = ankle + 0.2 * (torso(hip, 0) - ankle)
        limb(pen, torso(hip, 0), cuff, 30, (6.5, 8.5, 4), dim(costume.main, shade))
    with torso.frame(pen):
        pen.part("-6,4! -12,21 -7,30 8,30 14,21 7,4!", costume.main)
        pen.part(cloth(pose, "-1,4! -1,-14! 4,-20! 9,-14! 7,4!", 8), CREAM)
        pen.part(taper("-6,5 0,4 7,5", (3, 3.2, 3)), costume.sash)
        pen.part("-11,31! -8,22 3,17! 12,23 13,31!", CREAM)
        pen.mark(polygon("3,26 6,23 3,20 0,23"), costume.sash)
    with pen.at(torso(3, 44), -0.5 * pose.lean - pose.nod):
        costume.mask(pen, pose)
    limb(pen, shoulder, shoulder + pose.hand, 28, (4.6, 3.5, 3.4), costume.main, -1)
    with pen.at(shoulder, -pose.lean):
        pen.part("-13,6! -3,6 4,4 4,-3! -6,-3", pale(costume.main, 0.45))
    sabre(costume, pen, pose, shoulder + pose.hand)
    if pose.spark > 0.2:
        orb(pen, fist + 4 + 3j, 6.5 * pose.spark, costume.magic)
        for angle in (-40, 0, 40):
            sparkle(pen, fist + 4 + 3j + polar(14 + 12 * pose.cover, angle), (5 + 3 * pose.cover) * pose.spark,
                    costume.magic, 4, angle)


REST = ArmedPose(hand=2 - 24j, off_hand=14 - 12j, aim=-24)
WOUND = REST.but(shift=-7 - 5j, lean=-14, nod=10, hand=-17 + 19j, aim=128, off_hand=25 + 2j, glow=1, **feet(-8, 12))
CUT = REST.but(shift=15 - 11j, lean=26, nod=-12, hand=33 - 9j, aim=-16, off_hand=-30 + 2j, sweep=115, smear=0.15,
               glow=1,
               wind=1, **feet(-12, 26))
CUT_SPENT = CUT.but(shift=14 - 14j, lean=38, nod=14, hand=12 - 23j, aim=-38, sweep=0, smear=0, glow=0, wind=0.1,
                    squint=0.6)
GATHERING = REST.but(shift=-4 + 2j, stretch=0.05, lean=-10, nod=-10, hand=-20 - 14j, aim=-140, off_hand=19 + 20j,
                     spark=1.1,
                     glow=1, lift=0.7, far=-4 + 19j, near=5)
CAST = REST.but(shift=8 - 8j, lean=16, nod=-6, hand=-24 - 6j, aim=-175, off_hand=27 - 4j, spark=0.9, cover=1, glow=1,
                wind=1,
                **feet(-10, 18))
CAST_SPENT = CAST.but(lean=26, nod=22, hand=-16 - 20j, aim=-150, off_hand=12 - 22j, spark=0, glow=0, wind=0, squint=0.6)
SQUAT = REST.but(shift=-3 - 21j, lean=32, nod=-22, hand=-24 + 2j, aim=165, off_hand=12 - 24j, glow=1, **feet(-7, 7))
SOARING = REST.but(stretch=0.14, lean=-4, nod=-14, hand=-14 + 22j, aim=140, off_hand=20 + 16j, lift=-0.8, glow=1,
                   **feet(2, 2 + 20j))
DIVING = REST.but(lean=14, nod=12, hand=-8 + 28j, aim=105, off_hand=24 - 8j, lift=1.3, wind=0.7, glow=1.3,
                  **feet(-2 + 18j, 10 + 8j))
LANDED = REST.but(shift=6 - 22j, lean=36, nod=-4, hand=27 - 19j, aim=-24, off_hand=-28 + 10j, sweep=120, lift=1, glow=1,
                  **feet(-18, 16))
LANDED_SPENT = LANDED.but(sweep=0, lift=0, glow=0, nod=22, off_hand=6 - 24j, squint=0.6)
ROARING = REST.but(lean=-14, nod=-22, stretch=0.08, hand=-24 + 12j, off_hand=24 + 14j, aim=115, glow=2, jaw=1, wind=1,
                   lift=0.7, **feet(-8, 8))


def recovery(spent: ArmedPose) -> Clip:
    return keyed(*(spent.towards(REST, amount) for amount in (0, 0.08, 0.6)))


def figure(costume: Costume) -> Figure:
    clips = {
        **without(movement(REST, agility=0.85), "emerge"),
        "cut_windup": coil(REST, WOUND, "ring"),
        "cut_attack": keyed(CUT, CUT.towards(CUT_SPENT, 0.5)),
        "cut_recovery": recovery(CUT_SPENT),
        "fan_windup": coil(REST, GATHERING),
        "fan_attack": keyed(CAST, CAST.plus(spark=-0.4, cover=0.6, lean=3)),
        "fan_recovery": recovery(CAST_SPENT),
        "leap_windup": keyed(*(REST.towards(SQUAT, amount) for amount in (0.6, 0.95, 1.05))),
        "leap_jump": keyed(SOARING, SOARING.towards(DIVING, 0.45)),
        "leap_fall": Clip(cycle(2, lambda turn: DIVING.plus(aim=3 * turn.real)), 110),
        "leap_attack": keyed(LANDED, LANDED.towards(LANDED_SPENT, 0.55), events={0: "stomp"}),
        "leap_recovery": recovery(LANDED_SPENT),
        "roar": Clip([REST.towards(ROARING, 0.8), *cycle(3, lambda turn: ROARING.plus(shift=turn.real,
                                                                                      nod=3 * turn.imag)) * 4],
                     events={1: "ring"}),
    }
    for tag in ("cut_attack", "cut_recovery", "fan_recovery", "leap_attack", "leap_recovery"):
        clips[tag].buried = True
    return Figure((1.0, 1.7), partial(draw, costume), with_usual_attack(clips, "cut"), 66, speeds=(2, 2.5))
