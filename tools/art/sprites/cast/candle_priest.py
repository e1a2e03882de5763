"""A round-robed priest with a candle on its head and a handbell. The flame shows how much power it has left."""

from ..clips import Clip, with_usual_attack
from ..humanoid import ArmedPose, arc, coil, cycle, keyed, movement
from ..outlines import Corner, oval, polar, polygon, taper
from ..pen import AMBER, CREAM, INK, STEEL, Pen, dim, mix, pale, rgb
from ..rig import Torso, cloth, eye, leg, limb
from ..sheet import Figure

ROBE, STOLE, LIFE, FIRE = rgb("#b9f2b0"), rgb("#3fae86"), rgb("#7dff9a"), rgb("#ffb238")
CROSS = polygon("-1,3 1,3 1,1 3,1 3,-1 1,-1 1,-3 -1,-3 -1,-1 -3,-1 -3,1 -1,1")


def flame(pen: Pen, pose: ArmedPose, wick: complex) -> None:
    size = (1 + 0.55 * pose.glow) * (1 - pose.squint) + 0.9 * pose.spark
    if size < 0.35:
        pen.light(taper([wick + 1j * y + 2.5 * pose.wave(y / 14) * (y > 0) for y in (0, 5, 10, 15, 20)],
                        (0.6, 1.4, 2, 1.6, 0)), STEEL)
        return
    colour = mix(FIRE, LIFE, min(max(1.5 * pose.spark, 0), 1))
    tip = complex(2.5 * pose.wave() - 7 * pose.wind, 17 + pose.wave(0.3))
    with pen.at(wick, 0.5 * pose.lean + pose.nod, size):
        pen.halo(6j, 12, colour)
        pen.light([0, -5 + 5j, 0.5 * tip - 2.5 + 2j, Corner(tip), 5 + 6j], colour)
        pen.light([1j, -2.4 + 4j, Corner(0.6 * tip), 2.4 + 4j], CREAM)


def head(pen: Pen, pose: ArmedPose) -> None:
    pen.part("-16,-10! -16,4 -6,14 8,14 17,3 15,-11! 0,-14", ROBE)
    pen.mark("-5,-2 1,7 13,7 17,-2 12,-10 1,-10", INK)
    for centre, size, scowl in ((2.5 - 1j, 3, -14), (11.5 - 1j, 2.4, 14)):
        eye(pen, pose.but(glow=0.4 * pose.glow), centre, size, AMBER, scowl)
    pen.part("-19,17! -10,11 10,11 20,17! 0,15.5", AMBER)
    pen.part(taper("0,32 0,35 0.5,38", (0.6, 0.6, 0.6)), INK)
    pen.part("-7,15! -7,33! 0,32 7,34! 7,15!", CREAM)
    pen.part("-8,34! 0,33 8,35! 9,26 6,24 4,29 1,27 -2,29 -5,21 -8.5,23", pale(ROBE, 0.85))
    flame(pen, pose, 36j)


def bell(pen: Pen, pose: ArmedPose, hand: complex) -> None:
    with pen.at(hand, pose.aim, 1 + 0.25 * pose.smear):
        pen.part(taper("-5,0 0,0 7,0", (2, 1.5, 1.5)), STOLE)
        pen.part(oval(21 + 3j * pose.wave(), 2.8), STEEL)
        pen.part("5,0 7,5 14,6.5 20,10! 20,-10! 14,-6.5 7,-5", AMBER)
        pen.mark(polygon("15,10 17,10 17,-10 15,-10"), dim(FIRE, 0.2))
        if pose.smear > 0.5:
            for radius in (17, 25):
                arc(pen, 13, radius, -50, 110, 3.2, AMBER)


def sleeve(pen: Pen, shoulder: complex, reach: complex, shade: float) -> None:
    limb(pen, shoulder, shoulder + 0.82 * reach, 18, (4.5, 5.5, 7), dim(ROBE, shade), -1)
    pen.part(oval(shoulder + 1.04 * reach, 3.8), dim(CREAM, shade))


def draw(pen: Pen, pose: ArmedPose) -> None:
    torso = Torso(pose, -1 + 22j)
    sleeve(pen, torso(9, 26), pose.off_hand, 0.25)
    leg(pen, torso(4, 0), 5 + pose.far, 19, (4, 3.5, 3.6), dim(STOLE), dim(AMBER))
    leg(pen, torso(-4, 0), -9 + pose.near, 19, (4, 3.5, 3.6), STOLE, AMBER)
    with torso.frame(pen):
        pen.part(cloth(pose, "-9,34 -18,14 -25,-14! -10,-17 10,-17 24,-14! 19,14 9,34", 7), ROBE)
        pen.mark(cloth(pose.but(lift=0.9 * pose.lift), "-30,34! -30,-22! 30,-22! 30,-9! 0,-12 -26,-9!", 7), CREAM)
        pen.part(cloth(pose, "3,32! 5,-9! 11,-13! 17,-9! 11,32!", 6), STOLE)
        with pen.at(10.5 - 2 * pose.wind, 0, 1.3):
            pen.mark(CROSS, CREAM)
    with pen.at(torso(2, 43), -0.5 * pose.lean - 0.7 * pose.nod):
        head(pen, pose)
    shoulder = torso(-8, 25)
    bell(pen, pose, shoulder + pose.hand)
    sleeve(pen, shoulder, pose.hand, 0)
    if pose.spark > 0.3:
        for angle in (15, 55, 125, 165):
            with pen.at(52j + polar(26 + 18 * pose.spark, angle) + 3j * pose.wave(angle / 90), 0, 1.7 * pose.spark):
                pen.halo(0, 5, LIFE)
                pen.light(CROSS, pale(LIFE, 0.3))


REST = ArmedPose(hand=3 - 16j, off_hand=15 - 7j, aim=-88)
PRAYING = REST.but(shift=-4j, stretch=-0.12, lean=12, nod=18, hand=25 - 5j, off_hand=12 - 1j, squint=0.7, spark=0.75,
                   lift=0.5)
BLESSING = REST.but(carry=5j, stretch=0.12, lean=-8, nod=-16, hand=-22 + 10j, off_hand=21 + 14j, aim=-115, spark=1.1,
                    lift=1, near=2j, far=3j)
SPENT = REST.but(shift=-5j, stretch=-0.13, lean=16, nod=26, hand=4 - 18j, off_hand=6 - 19j, aim=-60, squint=0.75)
LIFTED = REST.but(shift=-3 + 1j, stretch=0.07, lean=-13, nod=-8, hand=-20 + 18j, aim=130, off_hand=20 - 2j, glow=0.6)
RINGING = REST.but(shift=3, lean=8, nod=-12, hand=36 + 6j, aim=15, off_hand=-22 - 4j, smear=1, glow=1, wind=0.5)


def recovery(start: ArmedPose) -> Clip:
    return Clip([start.towards(SPENT, 0.75).but(spark=0), *cycle(2, lambda turn: SPENT.plus(nod=3 * turn.real)),
                 SPENT.towards(REST, 0.65)])


CLIPS = {
    **movement(REST, stride=12, agility=0.7,
               fallen=REST.but(shift=-15j, stretch=-0.55, lean=12, nod=40, hand=-18 - 8j, aim=-175, off_hand=22 - 10j)),
    "heal_windup": coil(REST, PRAYING),
    "heal_attack": keyed(BLESSING, BLESSING.plus(spark=0.2, carry=2j), BLESSING.plus(spark=-0.2)),
    "heal_recovery": recovery(BLESSING),
    "haste_windup": coil(REST, LIFTED),
    "haste_attack": Clip(cycle(2, lambda turn: RINGING.plus(aim=38 * turn.real, hand=5j * turn.real,
                                                            lean=-3 * turn.real)) * 2,
                         events={0: "bell"}),
    "haste_recovery": recovery(RINGING),
}
FIGURE = Figure((0.7, 1.3), draw, with_usual_attack(CLIPS, "heal"), 88, speeds=(2, 4))
