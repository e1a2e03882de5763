"""The hero that shoots: a green cloak and a brass hand cannon."""

from ..clips import ability, feet, with_usual_attack
from ..hound import Hound, movement
from ..outlines import oval
from ..pen import AMBER, CREAM, Pen, dim, rgb
from ..rig import Pose, orb
from ..sheet import Figure

GREEN, DEEP, SCARF = rgb("#7fcf5f"), rgb("#2f6b4a"), rgb("#ffb347")


def cannon(pen: Pen, pose: Pose, hand: complex) -> None:
    with pen.at(hand, pose.aim):
        pen.part("-10,6! 26,7! 26,-5! 2,-6! -10,-10!", dim(AMBER, 0.25))
        pen.part("24,10! 36,12! 36,-10! 24,-8!", AMBER)
        pen.part(oval(-3j, 5.5), CREAM)
        orb(pen, 44 + 1j, 12 * pose.smear, AMBER)


REST = Pose(hand=14 - 8j, off_hand=14 - 9j, aim=-8)


def shot(name: str, aimed: dict[str, complex]) -> dict:
    held = {**aimed, "glow": 0.4, "wind": 0.3}
    return ability(name, REST.but(**held), held, {**held, "shift": -4, "smear": 1}, tell=None)


CLIPS = {
    **movement(REST, REST.but(aim=0, hand=18 - 2j)),
    **shot("shoot", {"hand": 24 + 2j, "aim": 0, **feet(10, -10)}),
    **shot("shoot_up", {"hand": 26 + 20j, "aim": 88, "lean": -10, "nod": -30}),
    **shot("shoot_down", {"hand": 8 - 22j, "aim": -90, "lean": 20, "nod": 24, "lift": 1.2, **feet(-12 + 18j, 18 + 14j)}),
    **ability("grenade", REST, {"lean": -16, "off_hand": -22 + 16j}, {"lean": 18, "off_hand": 28 + 14j, **feet(20, -14)},
              tell=None),
}
HOUND = Hound(GREEN, DEEP, SCARF, weapon=cannon, scarf_length=52, ears=0.85)
FIGURE = Figure((0.7, 0.9), HOUND.draw, with_usual_attack(CLIPS, "shoot"), speeds=(2.7, 6))
