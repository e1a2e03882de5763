"""The controls that every character shares, and the anatomy that they move."""

import math
from dataclasses import dataclass, fields, replace

from .outlines import heading, outline, oval, polar, taper
from .pen import CREAM, mix


@dataclass(frozen=True)
class Pose:
    shift: complex = 0  # of the torso, while the feet stay
    lean: float = 0  # degrees forward
    stretch: float = 0  # taller and thinner; squashed if negative
    nod: float = 0  # degrees down
    jaw: float = 0  # 1 is wide open
    squint: float = 0  # 1 is shut
    glow: float = 0  # gathered power
    hand: complex = 0  # from its shoulder; a beast reaches with its head
    off_hand: complex = 0
    aim: float = 0  # of what the hand holds, in degrees up from forward
    smear: float = 0  # how much longer a weapon looks at speed
    near: complex = 0  # each foot, from where it stands
    far: complex = 0
    hind_near: complex = 0
    hind_far: complex = 0
    wind: float = 0  # 1 blows cloth straight back
    lift: float = 0  # 1 blows it up
    phase: float = 0  # of whatever waves, in cycles
    carry: complex = 0  # of the whole figure
    roll: float = 0  # of the whole figure, in degrees forward
    shrink: float = 0

    def but(self, **values):
        return replace(self, **values)

    def plus(self, **changes):
        return replace(self, **{name: getattr(self, name) + change for name, change in changes.items()})

    def towards(self, other, amount):
        pairs = ((getattr(self, field.name), getattr(other, field.name)) for field in fields(self))
        return Pose(*(a + (b - a) * amount for a, b in pairs))

    def wave(self, lag=0):
        return math.sin(math.tau * (self.phase - lag))


class Torso:
    """The frame of the trunk, which leans and squashes about the hip."""

    def __init__(self, pose, hip):
        self._origin, self._turn = hip + pose.shift, -pose.lean
        self._across, self._up = 1 - 0.7 * pose.stretch, 1 + pose.stretch

    def __call__(self, x, y):
        return self._origin + complex(x * self._across, y * self._up) * polar(1, self._turn)

    def frame(self, pen):
        return pen.at(self._origin, self._turn, self._across, self._up)


def joint(root, end, length, bend):
    """The knee (bend 1) or elbow (bend -1) of a limb of two equal bones."""
    slack = math.sqrt(max(length ** 2 - abs(end - root) ** 2, 0)) / 2
    return (root + end) / 2 + polar(slack * bend, heading(end - root) + 90)


def limb(pen, root, end, length, radii, colour, bend=1):
    middle = joint(root, end, length, bend)
    pen.part(taper([root, middle, end], radii), colour)
    return middle


def leg(pen, hip, sole, length, radii, colour, boot=None, bend=1):
    """A limb with a foot, whose toe drops as it leaves the ground."""
    size = radii[-1]
    ankle = sole + 1.3j * size
    limb(pen, hip, ankle, length, radii, colour, bend)
    with pen.at(ankle, -min(2.5 * sole.imag, 45), size):
        pen.part("-1.2,-1.2! -1.1,0.4 0.4,0.7 1.8,0 2.4,-1.2!", boot or colour)


def trail(pose, root, hang, length, sway, links=6):
    """The spine of a scarf, tail or plume, which at rest points `hang` degrees round from forward."""
    angle = hang + (180 - hang) * min(pose.wind, 1) - 55 * pose.lift
    spine = [root]
    for link in range(links):
        ripple = sway * pose.wave(0.16 * link) * (0.4 + link / links)
        spine.append(spine[-1] + polar(length / links, angle + ripple))
    return spine


def cloth(pose, points, give):
    """An outline that hangs from its highest point, and whose hem is blown up to `give` aside."""
    points = outline(points)
    top, hem = max(point.imag for point in points), min(point.imag for point in points)

    def blown(point):
        loose = ((top - point.imag) / (top - hem)) ** 1.5 * give
        behind = 1 if point.real < 0 else 0.45
        ripple = pose.wave(-point.real / 70) * (0.13 + 0.15 * pose.wind)
        push = complex(ripple - pose.wind - 0.3 * pose.lift, 0.6 * (ripple + pose.wind + pose.lift))
        return type(point)(point + push * loose * behind)

    return [blown(point) for point in points]


def eye(pen, pose, centre, size, colour, scowl=12):
    """A glowing eye, which flares with gathered power."""
    pen.halo(centre, size * (1.7 + 1.1 * pose.glow) * (1 - pose.squint), colour)
    with pen.at(centre, -scowl, size * (1 + 0.2 * pose.glow), size * max(1 - pose.squint, 0.2)):
        pen.light("-1.15,0.6! 1.15,0.5! 0.7,-0.5 -0.5,-0.55", colour)
        pen.light(oval(0.15, 0.45, 0.35), mix(colour, CREAM, 0.85))


def orb(pen, centre, radius, colour):
    if radius > 0.5:
        pen.halo(centre, 2 * radius, colour)
        pen.light(oval(centre, radius), colour)
        pen.light(oval(centre + 0.12j * radius, 0.58 * radius), mix(colour, CREAM, 0.85))
