"""The heavy hero: a steel mask, a broad sword and a tall shield."""

from ..clips import Clip, ability, feet, loop, with_usual_attack
from ..hound import BALL, LUNGE, Hound, movement, somersault, swordplay
from ..outlines import oval, taper
from ..pen import AMBER, CREAM, STEEL, Pen, dim, rgb
from ..rig import Pose
from ..sheet import Figure

BLUE, DEEP = rgb("#5f8fe0"), rgb("#2b3f7a")


def broadsword(pen: Pen, pose: Pose, hand: complex) -> None:
    with pen.at(hand, pose.aim):
        with pen.at(0, 0, 1 + 0.7 * pose.smear, 1 + 0.3 * pose.smear):
            pen.part("8,7! 62,9! 78,0! 62,-9! 8,-7!", STEEL)
            pen.mark("8,0! 78,0! 62,10! 8,10!", CREAM)
        pen.part(taper("10,-14 7,0 10,14", (3, 4, 3)), AMBER)
        pen.part(oval(0, 6.5), STEEL)


def shield(pen: Pen, pose: Pose, hand: complex) -> None:
    with pen.at(hand + 5, -0.4 * pose.lean, 1 + 0.25 * pose.jaw):
        pen.part("-12,22! 0,26 12,22! 13,-4 0,-26! -13,-4", AMBER)
        pen.mark("-8,18! 0,21 8,18! 9,-3 0,-19! -9,-3", DEEP)
        pen.part(oval(3j, 4.5), dim(AMBER, 0.1))


REST = Pose(hand=-12 - 6j, off_hand=14 - 12j, aim=142)
BRACED = {"shift": -5j, "lean": 12, "nod": 10, "off_hand": 24 + 2j, "jaw": 1, "wind": 0, **feet(14, -16)}
SWINGS = {tag: clip for tag, clip in swordplay(REST).items() if not tag.startswith("backslash")}
CLIPS = {
    **movement(REST, REST.but(aim=160)),
    **SWINGS,
    "dash": somersault(7, BALL.but(carry=-16j)),
    **ability("parry", REST, BRACED, {**BRACED, "shift": 6, "lean": -6, "off_hand": 30 + 12j, "glow": 1}, tell=None,
              blow="clank"),
    **ability("block", REST, BRACED, BRACED, tell=None),
    "block_attack": Clip(loop(1, lambda *_: REST.but(**BRACED)), events={0: "clank"}),
    **ability("riposte", REST, {**BRACED, "hand": -22, "aim": 0}, {**LUNGE, "hand": 42, "aim": 0, "smear": 1},
              tell=None),
}
HOUND = Hound(BLUE, DEEP, AMBER, STEEL, broadsword, shield, scarf_length=40, ears=0.6, girth=1.25)
FIGURE = Figure((0.7, 0.9), HOUND.draw, with_usual_attack(CLIPS, "slash"), speeds=(2.4, 5.4))
