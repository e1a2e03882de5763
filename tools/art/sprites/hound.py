"""The figure in a hound's mask that the player, the heroes and the rival share, and its moves."""

from dataclasses import dataclass
from typing import Callable

from .clips import Clip, ability, feet, loop, standard
from .outlines import oval, taper
from .pen import AMBER, CREAM, INK, STEEL, Pen, dim, pale
from .rig import Pose, Torso, cloth, eye, leg, limb, trail

Colour = tuple[float, ...]
Held = Callable[[Pen, Pose, complex], None]


def sword(pen: Pen, pose: Pose, hand: complex) -> None:
    with pen.at(hand, pose.aim):
        with pen.at(0, 0, 1 + pose.smear, 1 + 0.4 * pose.smear):
            pen.part("6,3.5! 44,5.5! 60,0! 44,-5.5! 6,-3.5!", STEEL)
            pen.mark("6,0! 60,0! 44,6! 6,6!", CREAM)
        pen.part(taper("8,-8 6,0 8,8", (2, 3, 2)), AMBER)
        pen.part(oval(0, 5.5), CREAM)


@dataclass(frozen=True)
class Hound:
    cloak: Colour
    deep: Colour
    scarf: Colour
    mask: Colour = CREAM
    weapon: Held = sword
    off_hand: Held | None = None  # drawn in front of the body
    scarf_length: float = 68
    ears: float = 1  # how tall
    girth: float = 1

    def head(self, pen: Pen, pose: Pose) -> None:
        flick = 16 * pose.wind - 14 * pose.lift + 3 * pose.wave(0.2)
        with pen.at(8 + 14j, flick - 10, 1, self.ears):
            pen.part("-8,-2! -9,14 -5,30! 6,16 9,-2!", dim(self.mask, 0.3))
        pen.part("-28,-2 -22,16 -2,22 17,16 21,-2 10,-18 -18,-18", self.cloak)
        with pen.at(-9 + 13j, flick + 8, 1, self.ears):
            pen.part("-10,-3! -11,14 -5,34! 7,17 10,-3!", self.mask)
            pen.mark("-4,3! -4,22! 4,5!", self.deep)
        pen.part("-17,2 -10,16 6,19 19,12 25,2 37,-2! 32,-12 10,-16 -9,-13 -20,-10!", self.mask)
        pen.mark(oval(36 - 3j, 4.5), INK)
        pen.mark("-6,9! 8,9 17,0! 8,-7 -2,-3", INK)
        eye(pen, pose, 6 + 1.5j, 5, self.cloak)

    def draw(self, pen: Pen, pose: Pose) -> None:
        torso = Torso(pose, 26j)
        pen.part(taper(trail(pose, torso(-10, 26), 222, 44, -20), (4, 4, 5, 5, 5, 4, 0)), self.cloak)
        pen.part(taper(trail(pose, torso(-10, 28), 198, self.scarf_length, 22), (4, 5, 5.5, 6, 6.5, 6, 0)), self.scarf)
        far_hand = torso(8, 20) + pose.off_hand
        limb(pen, torso(8, 20), far_hand, 20, (5, 4, 4), dim(self.deep), -1)
        pen.part(oval(far_hand, 5), dim(CREAM, 0.3))
        leg(pen, torso(5, 0), 7 + pose.far, 22, (6, 5, 4.5), dim(self.deep), dim(CREAM))
        leg(pen, torso(-5, 0), -9 + pose.near, 22, (6, 5, 4.5), self.deep, pale(self.cloak, 0.7))
        with torso.frame(pen), pen.at(0, 0, self.girth, 1):
            pen.part(cloth(pose, "-12,30 -22,12 -28,-7! -16,-3! -9,-10! 1,-3! 11,-8! 21,-2! 18,14 11,30", 15), self.cloak)
            pen.mark("8,26! 4,-12! 15,-12!", self.deep)
            pen.part(taper("-14,28 0,23 14,26", (5, 6.5, 5)), self.scarf)
        with pen.at(torso(3, 45), -0.6 * pose.lean - pose.nod, 0.95):
            self.head(pen, pose)
        if self.off_hand:
            self.off_hand(pen, pose, far_hand)
        hand = torso(-5, 18) + pose.hand
        limb(pen, torso(-5, 18), hand, 20, (5, 4.5, 4), self.deep, -1)
        self.weapon(pen, pose, hand)


REST = Pose(hand=-6 - 14j, off_hand=12 - 11j, aim=-20)
LUNGE = {"shift": 20 - 6j, "lean": 22, "nod": -12, "off_hand": -30, "smear": 0.7, **feet(38, -20)}
LOW = REST.but(hand=-14 - 8j, aim=-182)
DASH = LOW.but(shift=-3j, lean=55, nod=-30, stretch=0.15, wind=1.5, glow=1, **feet(-18 + 12j, -40 + 18j))
BALL = LOW.but(shift=-6j, lean=25, nod=25, stretch=-0.15, wind=0.6, **feet(12 + 22j, 2 + 20j))


def somersault(frames: int, pose: Pose) -> Clip:
    return Clip([pose.but(roll=360 * (i + 0.5) / frames, phase=i / frames) for i in range(frames)], 50)


def movement(rest: Pose = REST, running: Pose = LOW) -> dict[str, Clip]:
    on_wall = running.but(shift=8, lean=-6, nod=-14, lift=1, off_hand=22 + 16j, **feet(34 + 6j, 22 + 20j))
    ducked = rest.but(shift=-8 - 17j, lean=52, nod=-26, stretch=-0.3, hand=14, **feet(12, -14))
    return {
        **standard(rest, fallen=rest.but(roll=-84, carry=-14 - 20j, nod=16, lift=1.3, aim=-100, **feet(-8, -14))),
        **{tag: standard(running)[tag] for tag in ("run", "jump", "fall")},
        "climb": standard(rest.but(aim=-100))["climb"],
        "dash": Clip(loop(3, lambda *_: DASH), 50),
        "air_jump": somersault(6, BALL),
        "wall_slide": Clip(loop(3, lambda *_: on_wall)),
        "wall_climb": standard(rest.but(aim=-100, shift=8, **feet(16, 10)))["climb"],
        "duck": Clip(loop(2, lambda *_: ducked), 260),
        "crawl": Clip(loop(4, lambda _, turn: ducked.plus(near=9 * turn.real, far=-9 * turn.real)), 110),
    }


def swordplay(rest: Pose = REST, tell: str | None = None) -> dict[str, Clip]:
    return {
        **ability("slash", rest, {"shift": -4, "lean": -12, "hand": -16 + 12j, "aim": 130},
                  {**LUNGE, "hand": 36 + 3j, "aim": 8}, {"hand": 24 - 12j, "aim": -32}, tell=tell),
        **ability("backslash", rest, {"shift": 6 - 8j, "lean": 20, "hand": -14 - 8j, "aim": -165},
                  {**LUNGE, "lean": 8, "hand": 40 - 2j, "aim": 2}, {"lean": -8, "hand": 36 + 12j, "aim": 62}, tell=tell),
        **ability("finisher", rest,
                  {"shift": -6 + 6j, "lean": -20, "stretch": 0.12, "hand": -14 + 26j, "aim": 150, "near": 14 + 14j},
                  {**LUNGE, "shift": 30 - 8j, "lean": 30, "near": 52, "far": -12, "hand": 40 + 6j, "aim": 10,
                   "smear": 1.2},
                  {"lean": 42, "stretch": -0.12, "hand": 30 - 12j, "aim": -16}, tell=tell),
        **ability("down_strike", rest, {"stretch": -0.1, "hand": 14 + 4j, "aim": -75, **feet(6 + 14j, 14j)},
                  {"lean": 26, "nod": 22, "hand": -2 - 32j, "aim": -90, "smear": 0.8, "lift": 1.5,
                   "off_hand": -26 + 14j, **feet(-14 + 20j, 14 + 16j)}, {"smear": 0.4}, tell=tell),
    }


def nimble_moves(tell: str | None = None) -> dict[str, Clip]:
    kneeling = {"shift": -12j, "lean": 10, "nod": 24, "squint": 0.9, "lift": 1, "hand": 22, "aim": -88,
                "off_hand": 14 + 2j, **feet(12, -16)}
    return {
        **ability("up_slash", REST, {"shift": -8j, "lean": 14, "hand": 18 - 12j, "aim": -30},
                  {"stretch": 0.14, "lean": -10, "nod": -30, "hand": 20 + 30j, "aim": 88, "smear": 0.7},
                  {"hand": -4 + 28j, "aim": 135}, tell=tell),
        **ability("spell", LOW, {"shift": -8, "lean": -14, "off_hand": -14 + 6j, "lift": 0.8},
                  {"shift": 8, "lean": 16, "off_hand": 32 + 2j, "wind": 1.4, **feet(24, -18)}, tell=None),
        **ability("heal", REST, kneeling, {"stretch": 0.12, "nod": -20, "lift": 1.5, "off_hand": 14 + 20j}, tell=None),
    }
