"""A star-nosed mole in a miner's helmet, with shovels for hands."""

from ..beasts import BeastPose, Colour, on_ground, socketed_eye, streak
from ..clips import Clip, feet, standard, with_usual_attack, without
from ..outlines import heading, oval, polar, star, taper
from ..pen import CREAM, INK, STEEL, Pen, dim, pale, rgb
from ..rig import Torso, leg, orb, trail
from ..sheet import Figure

FUR, PINK, HELMET, EARTH = rgb("#f2c49b"), rgb("#ff9fb4"), rgb("#ffdf4f"), rgb("#b98a62")
WINDUP_FRAMES = 32  # of 50 ms each in a wind-up of 1.6 s


def arm(pen: Pen, pose: BeastPose, shoulder: complex, reach: complex, shade: float) -> None:
    def tone(colour: Colour) -> Colour:
        return dim(colour, shade)

    pen.part(taper([shoulder, shoulder + reach / 2, shoulder + reach], (10, 9, 7)), tone(FUR))
    with pen.at(shoulder + reach, heading(reach) + pose.aim):
        for angle in (-30, 30, 0):
            with pen.at(3 + polar(8, 1.5 * angle), angle * (0.6 + 0.3 * pose.glow), 1 + 0.4 * pose.smear, 1):
                pen.part("0,5! 13,5 26,-3! 12,-4 0,-5!", tone(CREAM))
        pen.part(oval(2, 10, 12.5), tone(PINK))


def earth(pen: Pen, age: float) -> None:
    for i, angle in enumerate((152, 128, 108, 70, 50, 26) if age < 0.95 else ()):
        clod = polar((34 + 62 * age) * (1 if i % 2 else 0.8), angle)
        pen.part(star(clod, 4 + i % 3, 5 + i % 3, 3, 200 * age + 30 * i), EARTH)
    pen.part("-46,-2! -36,10 -24,12 -12,19 4,15 18,18 30,10 38,9 46,-2!", EARTH)
    for x in (-24, 2, 24):
        pen.mark(oval(x + 7j, 4, 2.5), dim(EARTH))


def draw(pen: Pen, pose: BeastPose) -> None:
    torso = Torso(pose, -6 + 22j)
    if pose.smear > 0.5:
        for x in (-50, 46):
            streak(pen, x + 84j, x + 14j, 2.6)
    pen.part(taper(trail(pose, torso(-30, 0), 165, 24, 24, 3), (4.5, 4, 3, 0)), PINK)
    leg(pen, torso(10, -4), 8 + pose.far, 15, (7, 5, 5.5), dim(FUR), dim(PINK))
    arm(pen, pose, torso(16, 28), pose.off_hand, 0.3)
    with torso.frame(pen):
        pen.part("-36,4 -35,30 -26,52 -8,64 16,58 30,30 32,4 18,-13 -20,-13", FUR)
        pen.mark(oval(18 + 8j, 19, 24), pale(FUR, 0.7))
    leg(pen, torso(-12, -4), -20 + pose.near, 15, (10, 6, 6), FUR, PINK)
    with pen.at(torso(6, 51), -pose.lean - pose.nod):
        with pen.at(6 - 9j, -26 * pose.jaw):
            pen.part("-8,2! 22,0! 15,-8 -2,-9", pale(FUR, 0.55))
        pen.part("19,-5! 27,-4! 26,-17! 19,-17!", CREAM)
        pen.part("-20,2 -15,15 0,20 14,16 26,8 40,5! 40,-3! 24,-8 4,-12 -12,-11", FUR)
        pen.mark("18,16! 21,2 16,-14! 46,-10! 46,12!", pale(FUR, 0.6))
        pen.part(star(42 + 2j, 6.5, 12.5 + pose.wave(), 8, 8 * pose.wave()), PINK)
        pen.mark(oval(43 + 2j, 3), INK)
        socketed_eye(pen, pose, 9 + 3j, 5.6, CREAM, 8)
        with pen.at(-2 + 13j + 3j * max(pose.lift, 0), 8):
            pen.part("-19,0! -15,13 0,19 14,13 18,0!", HELMET)
            pen.part(taper("-23,-1 0,0 25,0", (2.4, 3, 2.4)), HELMET)
            pen.part(oval(16 + 11j, 5.5, 7), STEEL)
            orb(pen, 18 + 11j, 4 * (1 - 0.8 * pose.squint), CREAM)
    arm(pen, pose, torso(-6, 30), pose.hand, 0)
    if pose.dust:
        with on_ground(pen, pose):
            earth(pen, pose.dust)


REST = BeastPose(hand=8 - 13j, off_hand=18 - 8j, aim=8)
REACHING = REST.but(hand=-18 + 42j, off_hand=18 + 42j, aim=0, nod=-62, stretch=0.18, glow=1, **feet(6 - 2j, -4 - 2j))
DIVE = [
    REST.but(shift=-7j, stretch=-0.2, lean=-14, hand=-14 + 20j, off_hand=8 + 28j, glow=1),
    REACHING.but(roll=55, carry=-8 + 22j), REACHING.but(roll=135, carry=-8 + 24j),
    REACHING.but(roll=176, carry=-22j, dust=0.2), REACHING.but(roll=184, carry=-56j, dust=0.55, near=-8, far=8),
    REACHING.but(roll=180, carry=-84j, dust=0.85),
]
BURIED = REST.but(carry=-180j, dust=1)
DAZZLED = REST.but(shift=-4j, lean=-12, nod=-6, hand=-18 - 10j, off_hand=20 + 34j, aim=14, jaw=0.7, squint=1, near=-3,
                   far=6)
CLIPS = {
    **standard(REST, stride=12, agility=0.8,
               fallen=REST.but(roll=-88, carry=-8 - 18j, hand=20 + 6j, **feet(8 + 6j, 6))),
    "erupt_windup": Clip([*DIVE, *[BURIED] * (WINDUP_FRAMES - len(DIVE))], 50, {3: "dig"}, buried=True),
    "erupt_attack": Clip([REACHING.but(carry=carry, dust=dust, smear=smear, jaw=1) for carry, dust, smear in (
        (-34j, 0.2, 1), (14j, 0.55, 1), (30j, 0.8, 0.6))] + [
        REACHING.but(carry=22j, dust=0.94, hand=-28 + 20j, off_hand=26 + 22j, nod=-30, stretch=0, jaw=1)],
        50, {0: "dig"}, buried=True),
    "erupt_recovery": Clip([
        DAZZLED.but(shift=-8j, stretch=-0.18, lean=4, off_hand=22 + 2j), DAZZLED,
        DAZZLED.plus(squint=-0.7, nod=-8, phase=0.3),
        DAZZLED.plus(nod=6, lean=-3), DAZZLED.plus(squint=-1, nod=-10, phase=0.6),
        DAZZLED.plus(nod=14, lean=6, off_hand=6 - 12j),
        DAZZLED.towards(REST, 0.7)], events={0: "thud"}),
}
FIGURE = Figure((0.9, 0.9), draw, with_usual_attack(without(CLIPS, "climb"), "erupt"), 100, speeds=(1.5, 2.5))
