"""A frost-blue ape that walks on two boulders. `hand` and `off_hand` move its fists from where they stand."""

from ..beasts import DUST, BeastPose, changed, circling_stars, halved, puffs, socketed_eye, streak
from ..clips import Clip, loop, standard, tween, with_usual_attack, without
from ..outlines import heading, oval, polar, polygon, star, taper
from ..pen import CREAM, INK, Pen, dim, pale, rgb
from ..rig import Torso, joint, leg
from ..sheet import Figure

FUR, SKIN, ROCK = rgb("#aadcfa"), rgb("#6a78c4"), rgb("#ecd3a0")


def arm(pen: Pen, shoulder: complex, fist: complex, shade: float) -> None:
    elbow = joint(shoulder, fist, 54, -1)
    pen.part(taper([shoulder, elbow, fist], (13, 10, 11)), dim(FUR, shade))
    with pen.at(fist, heading(fist - elbow) + 90):
        pen.part(polygon("-13,15 -5,11 0,17 6,11 13,15 17,1 15,-11 8,-15 -10,-15 -17,-7"), dim(ROCK, shade))
        for x in (-6, 1, 8):
            pen.mark(taper([x - 16j, x - 9j, x + 1 - 3j], (1.3, 1.2, 0)), dim(ROCK, 0.7))


def head(pen: Pen, pose: BeastPose) -> None:
    pen.part("-15,-6 -15,10 -12,25! -5,19! 0,24! 8,15 15,7 14,-8 0,-14", pale(FUR, 0.35))
    pen.mark("-5,2 -1,9 18,9 18,-14 -2,-12", SKIN)
    pen.light(oval(11 - (9 + 4 * pose.jaw) * 1j, 9, 2 + 6 * pose.jaw), INK)
    pen.part("3,-4 10,1 19,0 22,-6! 12,-8 4,-8", pale(SKIN, 0.45))
    pen.mark(oval(17 - 2j, 1.8, 1.3), INK)
    with pen.at(-9j, -36 * pose.jaw):
        for x in (8, 19):
            pen.part(polygon([x - 2.5, x + 1 + 7j, x + 2.5]), CREAM)
        pen.part("-2,1! 22,0! 21,-7 8,-10 -1,-6", pale(SKIN, 0.45))
    socketed_eye(pen, pose, 5 + 4.5j, 3.4, scowl=16)
    socketed_eye(pen, pose, 14.5 + 4.5j, 2.3, scowl=-16)


def draw(pen: Pen, pose: BeastPose) -> None:
    torso = Torso(pose, -20 + 28j)
    leg(pen, torso(4, 0), -14 + pose.hind_far, 25, (10, 7, 5.5), dim(FUR), dim(SKIN, 0.25))
    arm(pen, torso(36, 38), 38 + 16j + pose.far + pose.off_hand, 0.3)
    with torso.frame(pen):
        for root, angle, size in ((-12 + 22j, 66, 0.7), (-3 + 39j, 44, 0.95), (13 + 52j, 16, 1.1)):
            with pen.at(root, angle, size):
                pen.part(polygon("-11,-5 -9,11 -1,19 8,13 12,-5"), ROCK)
                pen.mark(polygon("-12,-5 -10,12 -1,20 -2,-5"), dim(ROCK, 0.2))
        pen.part("-17,0 -13,22 0,44 22,57 44,48 48,24 32,4 14,-10 -6,-12", FUR)
        pen.mark("22,4 28,24 44,32 54,20 38,-4", pale(SKIN, 0.35))
        for tuft in (-4 + 18j, 4 + 10j):
            pen.mark(taper([tuft + 3 + 6j, tuft, tuft - 1 - 6j], (0, 1.6, 0)), dim(FUR))
    leg(pen, torso(-5, -1), -32 + pose.hind_near, 25, (12, 8, 6), FUR, pale(SKIN, 0.25))
    raised = pose.hand.imag > 55
    shoulder, fist = torso(17, 38), 10 + 16j + pose.near + pose.hand
    if raised:
        arm(pen, shoulder, fist, 0)
    with pen.at(torso(46, 44), -0.5 * pose.lean - pose.nod, 1.15):
        head(pen, pose)
    if not raised:
        arm(pen, shoulder, fist, 0)
    if pose.smear > 0.5:
        pen.light("30,118! 72,102 92,66 86,30! 78,62 62,94", CREAM)
        for angle in (15, 45, 140, 168):
            streak(pen, 58 + polar(30, angle), 58 + polar(52, angle), 2.6)
    for side in (-1, 1):
        puffs(pen, 58 + 28 * side + 4j, 24 * side + 5j, pose.dust, 9, DUST)
        if 0.2 < pose.dust < 0.9:
            pen.part(star(58 + polar(30 + 30 * pose.dust, 90 - 48 * side), 3, 4, 3, 200 * pose.dust), ROCK)
    circling_stars(pen, pose, torso(44, 82), 21)


REST = BeastPose()
COILED = REST.but(shift=-4 - 11j, lean=16, stretch=-0.12, nod=-16, glow=1, jaw=0.5, hand=-56 + 34j, off_hand=-62 + 44j)
SPRUNG = REST.but(shift=8 + 4j, lean=-22, stretch=0.12, nod=-10, jaw=1, glow=1, hand=-22 + 108j, off_hand=-12 + 108j,
                  hind_near=6 - 2j, hind_far=-4)
ARCHED = SPRUNG.but(lean=-32, stretch=0.02, nod=12, hand=-58 + 88j, off_hand=-58 + 102j, hind_near=26 + 16j,
                    hind_far=22 + 20j)
DROPPING = SPRUNG.but(lean=-6, stretch=0.04, nod=16, hand=-8 + 104j, off_hand=4 + 102j, hind_near=8 + 10j,
                      hind_far=4 + 6j)
SLAMMED = REST.but(shift=2 - 1j, lean=12, stretch=-0.06, nod=-20, jaw=1, glow=1, hand=38, off_hand=32, hind_near=-4)
SPENT = SLAMMED.but(shift=2 - 4j, lean=15, nod=8, glow=0, squint=0.7, jaw=0.7)
USUAL = standard(REST, "stomp", 12, 0.6, REST.but(
    shift=-6 - 14j, lean=32, stretch=-0.18, nod=-4, hand=-34, off_hand=30, hind_near=-14, hind_far=-20))
CLIPS = {
    **USUAL,
    "idle": Clip(loop(6, lambda _, turn: REST.plus(stretch=0.03 * turn.imag, shift=1j * turn.imag, nod=3 * turn.real)),
                 170),
    "fall": halved(USUAL["fall"]),
    "stagger": changed(USUAL["stagger"], stars=1, hand=-8, off_hand=6, jaw=0.7),
    "slam_windup": Clip([REST.but(lean=-16, jaw=1, glow=1, hand=-6 + 26j, off_hand=-6 + 34j),
                         *tween(REST, COILED, 0.65, 0.95, 1.1)], events={0: "grunt"}),
    "slam_jump": Clip(tween(SPRUNG, ARCHED, 0, 0.5, 1), 110, {0: "stomp"}),
    "slam_fall": Clip([DROPPING, DROPPING.plus(lean=2, hand=3, off_hand=3, hind_near=3j, hind_far=-3j)], 90),
    "slam_attack": Clip([SLAMMED.but(smear=1, dust=0.15), SLAMMED.plus(dust=0.5, shift=-3j), SLAMMED.but(dust=0.85)],
                        45, {0: "stomp thud"}),
    "slam_recovery": Clip([SPENT.but(dust=1), SPENT.plus(shift=3j, stretch=0.05, jaw=-0.4, nod=-6), SPENT,
                           SPENT.plus(shift=3j, stretch=0.05, jaw=-0.4, nod=-6), SPENT.towards(REST, 0.65)],
                           events={1: "grunt"}),
}
FIGURE = Figure((1.3, 1.3), draw, with_usual_attack(without(CLIPS, "climb", "land"), "slam"), 84, speeds=(1.5, 3))
