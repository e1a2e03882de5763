"""The warden: an antlered king in armour, with a ragged cape and a greatsword. `jaw` gathers a spell in his fist."""

from ..clips import Clip, ability, feet, gait, loop, standard, tween, with_usual_attack, without
from ..outlines import heading, oval, polygon, star, taper
from ..pen import AMBER, CREAM, INK, STEEL, dim, mix, pale, rgb
from ..rig import Pose, Torso, cloth, eye, joint, leg, limb, orb
from ..sheet import Figure

PLATE, MAIL, CAPE, ARCANE = rgb("#8d86d9"), rgb("#3a3272"), rgb("#b52f52"), rgb("#d77bff")


def greatsword(pen, pose, hand):
    with pen.at(hand, pose.aim):
        with pen.at(0, 0, 1 + pose.smear, 1 + 0.5 * pose.smear):
            pen.part(polygon("7,4 16,4 18,6 38,6 40,4 42,6 60,6.5 72,0 60,-6.5 18,-6 16,-4 7,-4"), STEEL)
            pen.mark(polygon("10,1.4 54,1.6 60,0 54,-1.6 10,-1.4"), mix(MAIL, AMBER, min(pose.glow, 1)))
        pen.part(taper("-11,0 -5,0 6,0", (2.6, 1.6, 1.6)), AMBER)
        pen.part("12,12! 5,7 4,0 5,-7 12,-12! 9,-4 9,4", AMBER)
        pen.part(oval(0, 4.8), PLATE)


def antler(pen, colour):
    for tine in ("-9,9 -6,15 -7,21", "-16,14 -23,14 -28,18"):
        pen.part(taper(tine, (2, 1.6, 0)), colour)
    pen.part(taper("0,2 -9,7 -17,16 -17,29", (2.8, 2.6, 2.1, 0)), colour)


def head(pen, pose):
    with pen.at(5 + 3j, 0, -0.75, 0.95):
        antler(pen, dim(CREAM, 0.3))
    with pen.at(-5 + 3j):
        antler(pen, CREAM)
    pen.part("-9,-7! -9,4 0,9 10,4 11,-6! 5,-14!", pale(PLATE, 0.25))
    pen.mark(polygon("-4,2 5,-1 12,2 12,-3 7,-4 5,-11 3,-4 -3,-2.5"), INK)
    pen.part(polygon("-9,3.5 -11,12 -5,8 -3,15 1,9 5,17 7,9 12,13 10.5,3.5"), AMBER)
    eye(pen, pose, 0.6 - 1.3j, 2.3, AMBER, 18)
    eye(pen, pose, 8.8 - 1.3j, 1.8, AMBER, -18)


def draw(pen, pose):
    torso = Torso(pose, -2 + 38j)
    with torso.frame(pen):
        pen.part(cloth(pose, "6,42 -18,38 -30,6 -37,-33! -29,-26! -25,-36! -17,-27! -11,-35! -4,-26! 6,-33! 12,0", 20),
                 CAPE)
        pen.mark(cloth(pose, "-12,38! -24,-38! -16,-38!", 20), dim(CAPE, 0.5))
    fist = torso(15, 32) + pose.off_hand
    limb(pen, torso(15, 32), fist, 28, (5.5, 4.5, 5), MAIL, -1)
    pen.part(oval(fist, 5), dim(PLATE, 0.2))
    for hip, sole, shade in ((7, 11 + pose.far, 0.35), (-7, -13 + pose.near, 0)):
        leg(pen, torso(hip, 0), sole, 34, (7.5, 5.5, 5), dim(MAIL, shade), dim(PLATE, shade))
        with pen.at(joint(torso(hip, 0), sole + 6.5j, 34, 1)):
            pen.part(polygon("-5,2 1,6 9,6 6,-2 0,-6"), dim(PLATE, shade))
    with torso.frame(pen):
        pen.part("8,32! 12,43 21,44! 28,51! 27,39 27,29!", dim(PLATE, 0.25))
        pen.part(cloth(pose, "-3,5! -3,-20! 2,-16! 6,-24! 11,-17! 11,5!", 9), CAPE)
        pen.part(polygon("-12,9 -19,-8 -7,-11 -1,3 9,3 13,-9 19,-6 13,9"), PLATE)
        pen.part("-11,8! -19,26 -12,41 12,41 22,27 12,8!", PLATE)
        pen.mark(polygon("-16,18 6,12 20,19 20,16 6,9 -16,15"), MAIL)
        pen.mark(star(8 + 26j, 5, 9, 4), INK)
        orb(pen, 8 + 26j, (3 + 1.4 * pose.glow) * (1 - 0.8 * pose.squint), AMBER)
        pen.part(taper("-12,7 0,5.5 13,7", (2, 2.2, 2)), AMBER)
    with pen.at(torso(5, 50), -0.5 * pose.lean - pose.nod, 1.1):
        head(pen, pose)
    shoulder = torso(-13, 31)
    hand = shoulder + pose.hand
    elbow = limb(pen, shoulder, hand, 30, (6, 5, 4.5), MAIL, -1)
    with pen.at(hand, heading(hand - elbow)):
        pen.part(polygon("0,4 -15,7.5 -11,0 -15,-7.5 0,-4"), PLATE)
    with torso.frame(pen):
        pen.part("-29,26! -28,36! -36,46! -24,42! -24,53! -15,44 -5,39 -3,28! -15,29", pale(PLATE, 0.2))
        pen.mark(taper("-30,27 -15,30 -2,29", (2, 2, 2)), AMBER)
    greatsword(pen, pose, hand)
    orb(pen, fist + 3j, 10 * (pose.jaw - 1), ARCANE)


REST = Pose(hand=-6 - 27j, off_hand=12 - 22j, aim=-27)
LUNGE = {"shift": 16 - 8j, "lean": 22, "nod": -10, "off_hand": -20 - 10j, "smear": 0.1, **feet(-12, 26)}
SQUAT = {"shift": -20j, "lean": 30, "nod": -16, "hand": -26 + 2j, "aim": 98, "off_hand": 8 - 30j, **feet(-8, 8)}
LANDED = {"shift": 4 - 14j, "lean": 24, "lift": 0.6, "hand": 24 - 18j, "aim": -14, "stretch": 0, **feet(-10, 12)}
KNEELING = REST.but(shift=-19j, lean=22, nod=30, hand=42 - 8j, aim=-88, off_hand=6 - 26j, squint=0.6, **feet(-16, 10))
ROARING = REST.but(lean=-16, nod=-30, stretch=0.07, hand=-26 + 4j, off_hand=26 + 10j, aim=125, glow=2, wind=1, lift=0.7,
                   **feet(-8, 8))
CLIPS = {
    **standard(REST, "stomp", agility=0.55, fallen=KNEELING.plus(lean=20, nod=16, shift=-4j)),
    **ability("cleave", REST, {"shift": -6, "lean": -14, "hand": -4 + 30j, "aim": 140, "off_hand": 22 - 4j, "far": 8},
              {**LUNGE, "hand": 34 - 4j, "aim": 6}, {"lean": 32, "hand": 26 - 18j, "aim": -26}),
    **ability("backswing", REST, {"shift": -4 - 9j, "lean": 16, "hand": -26 - 8j, "aim": -168, **feet(-10, 12)},
              {**LUNGE, "lean": 12, "hand": 38 - 8j, "aim": -4}, {"lean": -6, "hand": 34 + 12j, "aim": 58}),
    **ability("upswing", REST, {"shift": -15j, "lean": -8, "nod": -42, "hand": 44 - 16j, "aim": 72, **feet(-9, 9)},
              {"shift": 5j, "stretch": 0.1, "lean": -4, "nod": -34, "hand": 0 + 36j, "aim": 80, "smear": 0.35},
              {"hand": -10 + 28j, "aim": 135, "lean": -12}),
    **ability("slam", REST, {"shift": 3j, "stretch": 0.1, "hand": -2 + 34j, "off_hand": 12 + 30j, "aim": 88,
                             "far": 8 + 20j},
              {**LUNGE, "shift": 10 - 16j, "lean": 42, "hand": 22 - 24j, "aim": -20}, blow="stomp"),
    **ability("rush", REST, {"shift": -10 - 12j, "lean": 34, "nod": 22, "hand": -18 - 18j, "aim": 0, **feet(-22, 6)},
              {"shift": 4 - 12j, "lean": 36, "hand": 10 - 22j, "aim": -18, **feet(-14, 18)}, {"nod": 16}),
    "rush_attack": gait(REST.but(shift=-8 - 8j, lean=34, nod=24, hand=-24 - 14j, aim=-4, glow=1), 22, 14, 0.34, 2, 8,
                        0.9, "stomp"),
    **ability("pounce", REST, SQUAT, LANDED, {"shift": 2 - 10j, "lift": 0}, blow="stomp"),
    **ability("quake", REST, {"shift": 4j, "stretch": 0.08, "hand": 46 + 26j, "off_hand": 10 + 28j, "aim": -90,
                              "lift": 0.8},
              {"shift": -17j, "lean": 14, "hand": 40 - 6j, "off_hand": 4, "aim": -90, "lift": 1, **feet(-12, 12)},
              blow="stomp"),
    **ability("fan", REST, {"shift": -6, "lean": -12, "off_hand": 14 + 2j, "jaw": 2, "hand": -16 - 16j, "aim": -150},
              {"shift": 5 - 4j, "lean": 12, "off_hand": 26 - 6j, "hand": -18 - 12j, "aim": -160, "far": 12}),
    **ability("meteor", REST, {"lean": -10, "nod": -30, "off_hand": 12 + 32j, "jaw": 2.3},
              {"stretch": 0.08, "nod": -34, "off_hand": 4 + 38j, "jaw": 1.5}, {"jaw": 0}),
    **ability("blink", REST, {"stretch": -0.15, "shrink": 0.12, "nod": 28, "hand": 20 - 8j, "aim": 90, "lift": 1.5},
              {"stretch": 0.6, "shrink": 0.22, "hand": 14 - 8j, "aim": 90, "wind": 0},
              {"stretch": 0.15, "shrink": 0.05}),
    **ability("call", REST, {"shift": -8j, "lean": 24, "off_hand": 16 - 26j, "jaw": 1.8, "aim": -70},
              {"lean": -10, "off_hand": 24 + 18j, "aim": -50}),
    "roar": Clip(loop(4, lambda _, turn: ROARING.plus(shift=turn.real, nod=4 * turn.imag)) * 4, events={0: "growl"}),
    "crouch": Clip(tween(REST, REST.but(**SQUAT), 0.45, 0.85, 1)),
    "slump": Clip(loop(4, lambda _, turn: KNEELING.plus(stretch=0.025 * turn.imag, nod=4 * turn.real)) * 2, 200),
}
CLIPS |= {"swing": CLIPS["cleave_attack"], "vault_windup": CLIPS["crouch"], "vault_attack": CLIPS["land"],
          "vault_recovery": CLIPS["land"]}
# His sword bites into the floor and his cape gathers on it.
for grounded in without(CLIPS, "idle", "walk", "run", "jump", "fall").values():
    grounded.buried = True
# A tree's own telegraphs play the plain wind-up, and his announce spells.
CLIPS = with_usual_attack(without(CLIPS, "climb"), "cleave") | {"windup": CLIPS["meteor_windup"]}
FIGURE = Figure((1.5, 2.2), draw, CLIPS, 100, speeds=(1.8, 3.2))
