"""The starter enemy: a small, eager recruit under a kettle hat too large for it, with a pennant on its lance."""

from ..clips import feet, gait
from ..humanoid import ArmedPose, coil, keyed, movement, sparkle, streaks
from ..outlines import Corner, oval, polygon, taper
from ..pen import AMBER, CREAM, INK, STEEL, Pen, dim, pale, rgb
from ..rig import Torso, cloth, leg, limb, trail
from ..sheet import Figure

ORCHID, SKIN, WOOD = rgb("#f0a0dc"), rgb("#ffe6c4"), rgb("#d9b070")


def lance(pen: Pen, pose: ArmedPose, hand: complex) -> None:
    with pen.at(hand, pose.aim):
        streaks(pen, -26 + 4j, 44 * pose.smear, 14, CREAM)
        ripple = 3 * pose.wave() - 14 * pose.wind
        pen.part([Corner(62), Corner(57 + ripple - 22j), Corner(52 + 0.6 * ripple - 14j), Corner(43 + ripple - 21j),
                  Corner(42)], ORCHID)
        pen.part(taper("-28,0 10,0 66,0", (3, 3, 3)), WOOD)
        pen.part("62,0! 70,9 94,0! 70,-9", pale(STEEL))
        pen.part(oval(0, 7.5), SKIN)
        sparkle(pen, 90, 17 * pose.spark, AMBER)


def head(pen: Pen, pose: ArmedPose) -> None:
    pen.part("-26,0 -18,18 14,19 28,2 21,-16 0,-21 -20,-15", SKIN)
    for x in (2, 19):
        if pose.squint > 0.55:
            pen.mark(taper([x - 4, x - 2j, x + 4], (1.3, 1.6, 1.3)), INK)
        else:
            pen.mark(oval(x - 1j, 3.8, 5.6), INK)
            pen.mark(oval(x + 1 + 1.4j, 1.5, 1.8), CREAM)
    pen.mark(oval(-8 - 9j, 5.5, 3.4), ORCHID)
    pen.mark([Corner(5 - 10j), 11 - 11.5j, Corner(17 - 10j), 11 - 15j - 4j * pose.jaw], INK)
    with pen.at(11j + 4j * pose.lift, 7 - 0.35 * pose.nod):
        pen.part(taper(trail(pose, -2 + 22j, 150, 30, 20, 4), (3, 6.5, 7.5, 5, 0)), CREAM)
        pen.part("-27,2! -21,18 -1,25 20,18 27,2!", ORCHID)
        pen.mark(polygon("-30,10 30,10 30,2 -30,2"), CREAM)
        pen.part("-42,-4! -26,5 0,6 26,5 42,-3! 0,-3", ORCHID)


def draw(pen: Pen, pose: ArmedPose) -> None:
    torso = Torso(pose, -4 + 20j)
    shoulder, off_shoulder = torso(-11, 19), torso(12, 19)
    limb(pen, off_shoulder, off_shoulder + pose.off_hand, 20, (6, 5.5, 5.5), dim(ORCHID), -1)
    pen.part(oval(off_shoulder + pose.off_hand, 6.5), dim(SKIN, 0.25))
    leg(pen, torso(9, 0), 9 + pose.far, 14, (7, 6, 6.5), dim(STEEL), dim(WOOD))
    leg(pen, torso(-9, 0), -16 + pose.near, 14, (7, 6, 6.5), STEEL, WOOD)
    with torso.frame(pen), pen.at(-25 + 13j, 0, 0.75, 1):
        pen.part(oval(0, 18), STEEL)
        pen.mark(oval(-3, 7), AMBER)
    with torso.frame(pen):
        pen.part(cloth(pose, "-14,30 -22,12 -24,-5! 0,-8 24,-5! 22,12 14,30", 4), ORCHID)
        pen.mark(polygon("-26,7 26,7 26,1 -26,1"), CREAM)
    with pen.at(torso(4, 46), -0.5 * pose.lean - 0.6 * pose.nod):
        head(pen, pose)
    limb(pen, shoulder, shoulder + pose.hand, 24, (7, 6, 6), pale(ORCHID, 0.2), -1)
    lance(pen, pose, shoulder + pose.hand)


REST = ArmedPose(hand=44 - 5j, off_hand=6 - 12j, aim=68)
BRACED = REST.but(shift=-10 - 4j, stretch=-0.1, lean=-12, nod=16, hand=-14 - 8j, aim=3, off_hand=20 + 2j, spark=1,
                  **feet(-10, 10 + 5j))
CHARGING = REST.but(lean=8, hand=20 - 9j, aim=0, jaw=1, smear=1, off_hand=-20)
JABBED = REST.but(shift=12 - 3j, lean=24, nod=-16, hand=26 - 10j, aim=0, jaw=1, smear=1, wind=1, off_hand=-30,
                  **feet(-8, 20))
PUFFED = JABBED.but(shift=8 - 6j, lean=30, nod=22, hand=20 - 13j, aim=-11, smear=0, wind=0, squint=0.7, jaw=0.7)
CLIPS = {
    **movement(REST, stride=17, fallen=REST.but(roll=-80, carry=-10 - 20j, hand=20 - 10j, aim=-70, **feet(8 + 6j, 4j))),
    "windup": coil(REST, BRACED),
    "attack": keyed(JABBED, JABBED.plus(shift=2, smear=-0.4), JABBED.towards(PUFFED, 0.4)),
    "recovery": keyed(PUFFED, PUFFED.plus(stretch=-0.06, nod=5), PUFFED.plus(stretch=0.02), PUFFED.towards(REST, 0.5),
                      PUFFED.towards(REST, 0.9)),
    "thrust_attack": gait(CHARGING, 22, 16, 0.34, 2.5, 14, 1.1, "step"),
}
for grounded in ("windup", "recovery"):
    CLIPS[grounded].buried = True
CLIPS |= {"thrust_windup": CLIPS["windup"], "thrust_recovery": CLIPS["recovery"]}
FIGURE = Figure((0.9, 0.7), draw, CLIPS, 128, speeds=(2, 4))
