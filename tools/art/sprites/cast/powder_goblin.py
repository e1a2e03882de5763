"""A goblin in goggles and big boots, with a powder keg on its back and ears that it has to hold shut."""

from ..clips import Clip, feet, with_usual_attack
from ..humanoid import ArmedPose, arc, coil, cycle, keyed, movement, plain_eye, sparkle
from ..outlines import heading, oval, polygon, star, taper
from ..pen import AMBER, CREAM, INK, STEEL, Pen, dim, pale, rgb
from ..rig import Torso, cloth, limb
from ..sheet import Figure

LIME, WOOD, APRON, IRON = rgb("#bdf055"), rgb("#e0a060"), rgb("#f2e2bd"), rgb("#7f83b8")


def bomb(pen: Pen, pose: ArmedPose, centre: complex) -> None:
    with pen.at(centre, pose.aim):
        pen.part(taper("0,10 1,17 6,20", (1.3, 1.3, 1.3)), CREAM)
        pen.part(polygon("-4,8 -4,14 4,14 4,8"), STEEL)
        pen.part(oval(0, 11.5), IRON)
        pen.mark(oval(-4 + 4j, 3, 3.6), STEEL)
        sparkle(pen, 7 + 21j, 11 * pose.spark, AMBER, 7, 200 * pose.phase)


def booted_leg(pen: Pen, hip: complex, sole: complex, kick: float, shade: float) -> None:
    limb(pen, hip, sole + 9j, 23, (5, 3.4, 3.4), dim(LIME, shade))
    with pen.at(sole + 9j, kick or -min(2.5 * sole.imag, 35), 1 + max(kick, 0) / 260):
        pen.part("-6,-9! -6,3! 5,3! 6,-2! 14,-2 17,-9!", dim(WOOD, shade))
        pen.mark(polygon("10,2 20,2 20,-10 9,-10"), dim(STEEL, shade))


def ear(pen: Pen, pose: ArmedPose, root: complex, facing: int, colour: tuple[float, ...]) -> None:
    with pen.at(root, 0, facing, 1), pen.at(0, 4 * pose.wave(0.2) - 20 * pose.lift + 100 * pose.cover - 16):
        pen.part("2,7! -12,11 -33,9! -18,-4 2,-7!", colour)
        pen.mark("-3,3! -23,6! -12,-2", dim(colour, 0.35))


def head(pen: Pen, pose: ArmedPose) -> None:
    ear(pen, pose, 9 + 6j, -1, dim(LIME, 0.3))
    pen.part("-17,0 -11,15 6,17 18,7 18,-9 5,-17 -11,-12", LIME)
    pen.mark([-5 - 5j, 6 - 8j, 19 - 6j, 13 - 11j - 4j * pose.jaw, 1 - 11j - 4j * pose.jaw], INK)
    pen.mark(polygon("-2,-6 1,-10.5 4,-7.5 8,-11.5 11,-7.5 14,-10.5 16,-6.5"), CREAM)
    plain_eye(pen, pose, 3 + 3j, 4.2, 4.4, pale(AMBER))
    plain_eye(pen, pose, 14 + 3.5j, 2.8, 3.8, pale(AMBER))
    pen.mark(polygon("-3,10 9,6 19,10 19,8 9,3.6 -3,7.5"), INK)
    pen.mark(taper("-18,7 -4,13 16,13", (2.4, 2.4, 2.4)), IRON)
    pen.part("9,1! 19,0 28,-6! 17,-6 9,-4!", LIME)
    for centre, radius in ((12 + 16j, 4.8), (2 + 16.5j, 6)):
        pen.part(oval(centre, radius), WOOD)
        pen.mark(oval(centre + 0.4, 0.62 * radius), rgb("#b8f4ff"))
    ear(pen, pose, -12 + 2j, 1, LIME)


def draw(pen: Pen, pose: ArmedPose) -> None:
    torso = Torso(pose, -2 + 28j)
    shoulder, off_shoulder = torso(-5, 23), torso(9, 23)
    arc(pen, shoulder, 64, heading(pose.hand), pose.sweep * (not pose.kick), 12, LIME)
    with torso.frame(pen), pen.at(-22 + 13j, 12 + 2 * pose.wave(0.3)):
        pen.part("-10,-19! -14,0 -10,19! 10,19! 14,0 10,-19!", WOOD)
        for y in (-12, 12):
            pen.mark(taper([-16 + 1j * y, 1j * y - 1j, 16 + 1j * y], (2, 2, 2)), IRON)
        pen.mark(star(-3, 2.6, 8, 4, 45), INK)
    fist = off_shoulder + pose.off_hand
    limb(pen, off_shoulder, fist, 24, (3.6, 3, 3), dim(LIME, 0.3), -1)
    if pose.cover < 0.5:
        pen.part(taper([fist, fist + 3 + 5j, fist + 6 + 10j], (1.1, 1.1, 1.1)), CREAM)
        sparkle(pen, fist + 7 + 12j, 4.5 + pose.wave(), AMBER, 5)
    pen.part(oval(fist, 4.6), dim(LIME, 0.3))
    booted_leg(pen, torso(5, 0), 6 + pose.far, 0, 0.35)
    with torso.frame(pen):
        pen.part("-12,0 -12,19 -2,29 11,23 16,6 6,-5", LIME)
        pen.part(cloth(pose, "0,22! -4,9! -12,7! -12,-6! 3,-9 17,-5! 16,10 11,22!", 4), APRON)
        pen.mark(polygon("-14,9 18,9 18,5 -14,5"), IRON)
    arc(pen, torso(0, 10), 46, 20, pose.sweep * bool(pose.kick), 14, pale(WOOD))
    booted_leg(pen, torso(-5, -1), -11 + pose.near, pose.kick, 0)
    with pen.at(torso(6, 46), -0.5 * pose.lean - pose.nod, 1.05):
        head(pen, pose)
    hand = shoulder + pose.hand
    limb(pen, shoulder, hand, 25 + 8 * pose.cover, (4.2, 3.4, 3.4), LIME, 1 if pose.cover > 0.5 else -1)
    if pose.held > 0.5:
        bomb(pen, pose, hand + 2 + 8j)
    pen.part(oval(hand, 5 + 1.5 * pose.cover), pale(LIME, 0.3 * pose.cover))


REST = ArmedPose(lean=5, hand=8 - 20j, off_hand=17 - 12j, aim=-20)
LIGHTING = REST.but(lean=6, nod=14, hand=29 - 19j, off_hand=24 - 4j, aim=0, jaw=0.3)
REARED = REST.but(shift=-5 - 2j, lean=-18, nod=4, hand=-25 + 24j, off_hand=25 + 2j, aim=25, spark=1.2, jaw=1,
                  far=9 + 9j)
THROWN = REST.but(held=0, shift=8 + 2j, stretch=0.1, lean=4, nod=-24, hand=40 - 1j, off_hand=-20 - 10j, sweep=115,
                  jaw=1,
                  lift=0.8, **feet(-6 + 8j, 12))
COWERING = REST.but(held=0, cover=1, shift=-9j, stretch=-0.12, lean=10, nod=12, squint=1, hand=-5 + 22j,
                    off_hand=21 + 19j,
                    **feet(2, -2))
COCKED = REST.but(shift=-3 + 1j, lean=24, nod=-16, near=-22 + 19j, kick=-85, hand=-14 - 6j, off_hand=22 + 2j, jaw=0.5)
KICKED = REST.but(shift=9 + 2j, lean=-28, nod=14, near=52 + 25j, far=-2, kick=72, sweep=-78, hand=-22 - 4j,
                  off_hand=8 + 20j, jaw=1, lift=0.8)
TEETERING = KICKED.but(shift=2, lean=-20, near=32 + 9j, kick=35, sweep=0, squint=0.6, jaw=0.5, lift=0)
CLIPS = {
    **movement(REST, stride=17),
    "throw_windup": keyed(REST.towards(LIGHTING, 0.7), LIGHTING.but(spark=1), LIGHTING.but(spark=1.4, jaw=1, nod=2),
                          LIGHTING.towards(REARED, 0.85), REARED, LIGHTING.towards(REARED, 1.07), events={1: "fuse"}),
    "throw_attack": keyed(THROWN, THROWN.but(hand=32 - 12j, lean=18, sweep=50, stretch=0)),
    "throw_recovery": Clip([THROWN.but(sweep=0).towards(COWERING, 0.7),
                            *cycle(2, lambda turn: COWERING.plus(shift=turn.real, nod=2 * turn.real)) * 4,
                            COWERING.but(squint=0, nod=-4, shift=-5j, cover=0.7)]),
    "kick_windup": coil(REST, COCKED),
    "kick_attack": keyed(KICKED, KICKED.plus(near=-2 + 5j, lean=-4, sweep=50)),
    "kick_recovery": keyed(TEETERING, TEETERING.plus(lean=-5, off_hand=8 - 4j), TEETERING.towards(REST, 0.6),
                           TEETERING.towards(REST, 0.95), events={3: "step"}),
}
FIGURE = Figure((0.8, 1.3), draw, with_usual_attack(CLIPS, "throw"), 88, speeds=(2, 4))
