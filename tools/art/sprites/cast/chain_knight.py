"""A barrel of verdigris armour with a bucket helm and a flail. The game draws the ball and chain while they are out."""

from ..clips import Clip, feet, with_usual_attack
from ..humanoid import ArmedPose, arc, coil, cycle, keyed, movement
from ..outlines import heading, oval, polar, polygon, star, taper
from ..pen import AMBER, CREAM, INK, STEEL, Pen, dim, pale, rgb
from ..rig import Torso, cloth, eye, leg, limb
from ..sheet import Figure

TEAL, MAIL = rgb("#5fe0c6"), rgb("#4a6f96")


def chain(pen: Pen, start: complex, end: complex) -> None:
    links = max(round(abs(end - start) / 5.5), 1)
    for link in (*range(1, links, 2), *range(0, links, 2)):
        with pen.at(start + (end - start) * (link + 0.5) / links, heading(end - start)):
            pen.part(oval(0, 3.9, 1.2 if link % 2 else 2.7), STEEL)
            if link % 2 == 0:
                pen.mark(oval(0, 1.8, 0.8), INK)


def flail(pen: Pen, pose: ArmedPose, hand: complex) -> None:
    tip = hand + polar(17, pose.aim)
    if pose.held > 0.5:
        ball = tip + pose.ball + 2 * pose.wave(0.2) - 9 * pose.wind
        ball = complex(ball.real, max(ball.imag, 14))
        chain(pen, tip, ball)
        pen.part(star(ball, 10, 20, 8, 20), CREAM)
        pen.part(oval(ball, 13), dim(STEEL, 0.25))
        pen.mark(star(ball + 2 + 1j, 2, 5, 4), CREAM)
    with pen.at(hand, pose.aim):
        pen.part(taper("-8,0 0,0 15,0", (2.6, 2.2, 2.6)), AMBER)
        pen.part(oval(16, 3.6), STEEL)
        pen.part(oval(0, 6.2), TEAL)


def draw(pen: Pen, pose: ArmedPose) -> None:
    torso = Torso(pose, -4 + 28j)
    shoulder, off_shoulder = torso(-13, 34), torso(15, 33)
    if pose.cover > 0.5:
        with pen.at(shoulder - 4 + 58j, 0, 1, 0.35):
            arc(pen, 0, 30, 360 * pose.phase, -210, 12, pale(TEAL))
    arc(pen, shoulder, 64, heading(pose.hand), pose.sweep, 13, pale(TEAL))
    limb(pen, off_shoulder, off_shoulder + pose.off_hand, 26, (6, 5, 5), MAIL, -1)
    pen.part(oval(off_shoulder + pose.off_hand, 5.8), dim(TEAL, 0.3))
    leg(pen, torso(9, 0), 10 + pose.far, 22, (7, 6, 5.6), dim(MAIL, 0.3), dim(TEAL, 0.35))
    leg(pen, torso(-9, 0), -15 + pose.near, 22, (8, 6.5, 5.6), MAIL, TEAL)
    with torso.frame(pen):
        pen.part(cloth(pose, "-20,8! -25,-7! -8,-9! -6,0! 8,0! 10,-9! 25,-6! 21,8!", 3), TEAL)
        pen.part(cloth(pose, "-3,6! -3,-13! 4,-17! 11,-13! 11,6!", 7), CREAM)
        pen.part("-19,5! -25,23 -15,42 13,42 27,23 20,5!", TEAL)
        pen.mark("10,44! 16,24 11,3! 14,3! 19,24 13,44!", pale(TEAL, 0.6))
        chain(pen, -20 + 7j, 22 + 7j)
    with pen.at(torso(4, 52), -0.5 * pose.lean - 0.7 * pose.nod):
        pen.part(polygon("-13,13 -15,23 -9,23 -8,18 -3,18 -3,24 4,24 4,18 9,18 10,23 16,23 14,13"), AMBER)
        pen.part("-14,-12! -13,15! 14,15! 16,-11! 3,-15", pale(TEAL, 0.3))
        pen.mark(polygon("-5,8 17,8 17,0 -5,1"), INK)
        for x in (2, 7, 12):
            pen.mark(taper([x - 4j, x - 7j, x - 10j], (1, 1, 1)), INK)
        eye(pen, pose, 2.5 + 4j, 3, AMBER)
        eye(pen, pose, 11.5 + 4j, 2.4, AMBER, -12)
    hand = shoulder + pose.hand
    limb(pen, shoulder, hand, 32, (6.5, 5.5, 5), pale(MAIL, 0.25), -1)
    with pen.at(shoulder, -pose.lean):
        pen.part("-13,-4! -10,8 0,11 9,6 10,-4! -1,-2", pale(TEAL, 0.3))
        pen.mark(taper("-14,-3 -1,-1 11,-3", (2, 2, 2)), AMBER)
    flail(pen, pose, hand)


def whirling(turn: complex) -> ArmedPose:
    return RAISED.plus(hand=8 * turn.real + 2j * turn.imag, aim=-36 * turn.real, lean=4 * turn.real,
                       shift=-2 * turn.real)


REST = ArmedPose(hand=35 - 13j, off_hand=8 - 20j, aim=42, ball=4 - 40j)
RAISED = REST.but(held=0, cover=1, glow=1, shift=-3j, lean=-3, nod=-12, hand=-6 + 41j, aim=90, off_hand=22 - 6j,
                  **feet(-7, 7))
HOISTED = RAISED.but(held=1, cover=0, hand=-8 + 33j, aim=115)
WINDED = REST.but(held=0, shift=-7j, lean=24, nod=24, hand=14 - 26j, aim=-30, off_hand=6 - 24j, squint=0.7, **feet(-5,
                                                                                                                   5))
HEAVED = REST.but(glow=1, shift=-8 - 6j, lean=-18, nod=16, hand=-24 + 2j, aim=165, ball=-14 - 30j, off_hand=26 + 4j,
                  **feet(-10, 12 + 7j))
HURLED = REST.but(held=0, glow=1, shift=10 - 5j, lean=16, nod=-12, hand=46 - 13j, aim=0, off_hand=-28 - 6j, sweep=125,
                  **feet(-10, 18))
REACHING = HURLED.but(glow=0, sweep=0, lean=22, hand=42 - 15j, nod=0)
HAULING = REST.but(held=0, shift=-6 - 5j, lean=-16, nod=10, hand=28 - 8j, aim=4, off_hand=14 - 8j, squint=0.6,
                   **feet(-8, 14))
CLIPS = {
    **movement(REST, "clank", 15, 0.55, REST.but(roll=-86, carry=-14 - 22j, hand=6 - 26j, aim=-80, ball=-14 - 22j,
                                                 **feet(6 + 6j, 2j))),
    "swing_windup": keyed(REST.but(shift=-6j, lean=12, hand=22 - 16j, ball=-16 - 22j),
                          HOISTED.but(hand=-18 + 18j, aim=140, ball=-20 - 24j), HOISTED.but(ball=-32 - 8j),
                          HOISTED.but(ball=-29 + 10j, stretch=0.04), HOISTED.but(ball=-16 + 24j, stretch=0.07),
                          events={1: "rattle"}),
    "swing_attack": Clip(cycle(4, whirling)[2:], events={0: "whirl"}),
    "swing_recovery": Clip([*cycle(4, whirling) * 4, RAISED.towards(WINDED, 0.75), WINDED, WINDED.plus(stretch=-0.04),
                            WINDED.towards(REST, 0.45)], events={4: "whirl", 10: "whirl", 16: "rattle"}),
    "throw_windup": coil(REST, HEAVED, "rattle"),
    "throw_attack": keyed(HURLED, HURLED.towards(REACHING, 0.55), events={0: "whirl"}),
    "throw_recovery": Clip([REACHING, REACHING.plus(shift=2, lean=3), REACHING.towards(HAULING, 0.6),
                            *cycle(2, lambda turn: HAULING.plus(hand=5 * turn.real, lean=4 * turn.real)) * 2,
                            HAULING.towards(REST, 0.45)], events={3: "rattle", 5: "rattle"}),
}
FIGURE = Figure((0.9, 1.5), draw, with_usual_attack(CLIPS, "throw"), 72, speeds=(2, 4))
