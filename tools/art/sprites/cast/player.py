"""The ledgehound: a small swordsman in a hound's mask, with a long scarf."""

from ..clips import Clip, ability, feet, loop, standard, with_usual_attack
from ..outlines import oval, taper
from ..pen import AMBER, CREAM, INK, STEEL, dim, pale, rgb
from ..rig import Pose, Torso, cloth, eye, leg, limb, trail
from ..sheet import Figure

TEAL, DEEP, SCARF = rgb("#3fd6cf"), rgb("#23708a"), rgb("#a5fbe9")


def sword(pen, pose, hand):
    with pen.at(hand, pose.aim):
        with pen.at(0, 0, 1 + pose.smear, 1 + 0.4 * pose.smear):
            pen.part("6,3.5! 44,5.5! 60,0! 44,-5.5! 6,-3.5!", STEEL)
            pen.mark("6,0! 60,0! 44,6! 6,6!", CREAM)
        pen.part(taper("8,-8 6,0 8,8", (2, 3, 2)), AMBER)
        pen.part(oval(0, 5.5), CREAM)


def head(pen, pose):
    flick = 16 * pose.wind - 14 * pose.lift + 3 * pose.wave(0.2)
    with pen.at(8 + 14j, flick - 10):
        pen.part("-8,-2! -9,14 -5,30! 6,16 9,-2!", dim(CREAM, 0.3))
    pen.part("-28,-2 -22,16 -2,22 17,16 21,-2 10,-18 -18,-18", TEAL)
    with pen.at(-9 + 13j, flick + 8):
        pen.part("-10,-3! -11,14 -5,34! 7,17 10,-3!", CREAM)
        pen.mark("-4,3! -4,22! 4,5!", DEEP)
    pen.part("-17,2 -10,16 6,19 19,12 25,2 37,-2! 32,-12 10,-16 -9,-13 -20,-10!", CREAM)
    pen.mark(oval(36 - 3j, 4.5), INK)
    pen.mark("-6,9! 8,9 17,0! 8,-7 -2,-3", INK)
    eye(pen, pose, 6 + 1.5j, 5, TEAL)


def draw(pen, pose):
    torso = Torso(pose, 26j)
    pen.part(taper(trail(pose, torso(-10, 26), 222, 44, -20), (4, 4, 5, 5, 5, 4, 0)), TEAL)
    pen.part(taper(trail(pose, torso(-10, 28), 198, 68, 22), (4, 5, 5.5, 6, 6.5, 6, 0)), SCARF)
    far_hand = torso(8, 20) + pose.off_hand
    limb(pen, torso(8, 20), far_hand, 20, (5, 4, 4), dim(DEEP), -1)
    pen.part(oval(far_hand, 5), dim(CREAM, 0.3))
    leg(pen, torso(5, 0), 7 + pose.far, 22, (6, 5, 4.5), dim(DEEP), dim(CREAM))
    leg(pen, torso(-5, 0), -9 + pose.near, 22, (6, 5, 4.5), DEEP, pale(TEAL, 0.7))
    with torso.frame(pen):
        pen.part(cloth(pose, "-12,30 -22,12 -28,-7! -16,-3! -9,-10! 1,-3! 11,-8! 21,-2! 18,14 11,30", 15), TEAL)
        pen.mark("8,26! 4,-12! 15,-12!", DEEP)
        pen.part(taper("-14,28 0,23 14,26", (5, 6.5, 5)), SCARF)
    with pen.at(torso(3, 45), -0.6 * pose.lean - pose.nod, 0.95):
        head(pen, pose)
    hand = torso(-5, 18) + pose.hand
    limb(pen, torso(-5, 18), hand, 20, (5, 4.5, 4), DEEP, -1)
    sword(pen, pose, hand)


REST = Pose(hand=-6 - 14j, off_hand=12 - 11j, aim=-20)
LUNGE = {"shift": 20 - 6j, "lean": 22, "nod": -12, "off_hand": -30, "smear": 0.7, **feet(38, -20)}
LOW = REST.but(hand=-14 - 8j, aim=-182)
DASH = LOW.but(shift=-3j, lean=55, nod=-30, stretch=0.15, wind=1.5, glow=1, **feet(-18 + 12j, -40 + 18j))

CLIPS = {
    **standard(REST, fallen=REST.but(roll=-84, carry=-14 - 20j, nod=16, lift=1.3, aim=-100, **feet(-8, -14))),
    **{tag: standard(LOW)[tag] for tag in ("run", "jump", "fall")},
    "climb": standard(REST.but(aim=-100))["climb"],
    "dash": Clip(loop(3, lambda *_: DASH), 50),
    **ability("slash", REST, {"shift": -4, "lean": -12, "hand": -16 + 12j, "aim": 130},
              {**LUNGE, "hand": 36 + 3j, "aim": 8}, {"hand": 24 - 12j, "aim": -32}, tell=None),
    **ability("backslash", REST, {"shift": 6 - 8j, "lean": 20, "hand": -14 - 8j, "aim": -165},
              {**LUNGE, "lean": 8, "hand": 40 - 2j, "aim": 2}, {"lean": -8, "hand": 36 + 12j, "aim": 62}, tell=None),
    **ability("finisher", REST,
              {"shift": -6 + 6j, "lean": -20, "stretch": 0.12, "hand": -14 + 26j, "aim": 150, "near": 14 + 14j},
              {**LUNGE, "shift": 30 - 8j, "lean": 30, "near": 52, "far": -12, "hand": 40 + 6j, "aim": 10, "smear": 1.2},
              {"lean": 42, "stretch": -0.12, "hand": 30 - 12j, "aim": -16}, tell=None),
    **ability("down_strike", REST, {"stretch": -0.1, "hand": 14 + 4j, "aim": -75, **feet(6 + 14j, 14j)},
              {"lean": 26, "nod": 22, "hand": -2 - 32j, "aim": -90, "smear": 0.8, "lift": 1.5, "off_hand": -26 + 14j,
               **feet(-14 + 20j, 14 + 16j)}, {"smear": 0.4}, tell=None),
}
FIGURE = Figure((0.7, 0.9), draw, with_usual_attack(CLIPS, "slash"), 140, speeds=(2.7, 6))
