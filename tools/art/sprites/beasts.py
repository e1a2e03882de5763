"""Extra controls, effects and clip helpers for the beasts."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields, replace

from .clips import Clip
from .outlines import oval, polar, star, taper
from .pen import AMBER, CREAM, INK, Pen, dim, rgb
from .rig import Pose, eye
from .sheet import MIDDLE

Colour = tuple[float, ...]
DUST, STEAM = rgb("#e8d5b5"), rgb("#f2f7ff")


@dataclass(frozen=True)
class BeastPose(Pose):
    dust: float = 0  # age of what is kicked up, from 0 to 1
    steam: float = 0  # age of a breath or of vented steam, from 0 to 1
    stars: float = 0  # 1 circles the head with stars
    swell: float = 0
    split: float = 0  # 1 has come apart

    def towards(self, other: Pose, amount: float) -> "BeastPose":
        pairs = ((getattr(self, field.name), getattr(other, field.name)) for field in fields(self))
        return BeastPose(*(a + (b - a) * amount for a, b in pairs))


@contextmanager
def on_ground(pen: Pen, pose: Pose) -> Iterator[None]:
    """Undoes the pose's carry, roll and shrink."""
    with pen.at(MIDDLE, pose.roll, 1 / (1 - pose.shrink)), pen.at(-MIDDLE - pose.carry):
        yield


def socketed_eye(pen: Pen, pose: Pose, centre: complex, size: float, colour: Colour = AMBER, scowl: float = 14) -> None:
    with pen.at(centre, -scowl, size, size * (1 - 0.55 * pose.squint)):
        pen.light("-1.75,1.1! 1.65,0.9! 1.1,-0.85 -0.8,-0.95", INK)
    if pose.squint < 0.95:
        eye(pen, pose, centre, size, colour, scowl)


def cloud(pen: Pen, centre: complex, radius: float, colour: Colour, turned: float = 0) -> None:
    for shade, offset, scale in ((dim(colour, 0.22), 0, 1), (colour, (0.08 + 0.14j) * radius, 0.84)):
        for i, size in enumerate((0.66, 0.5, 0.6, 0.46, 0.56)):
            pen.light(oval(centre + offset + polar(0.48 * radius * scale, turned + 72 * i), size * radius * scale),
                      shade)


def puffs(pen: Pen, root: complex, reach: complex, age: float, radius: float, colour: Colour) -> None:
    """Three clouds that leave the root, grow and thin out."""
    if age > 0.02:
        for i, share in enumerate((0.3, 0.62, 1)):
            size = radius * (0.35 + 0.65 * share) * min(0.5 + 1.3 * age, 2.4 - 1.9 * age, 1)
            cloud(pen, root + reach * share * (0.35 + 0.65 * age), size, colour, 50 * i + 90 * age)


def streak(pen: Pen, start: complex, end: complex, width: float) -> None:
    pen.light(taper([start, (2 * start + end) / 3, end], (0, width, 0)), CREAM)


def circling_stars(pen: Pen, pose: BeastPose, centre: complex, radius: float) -> None:
    if pose.stars > 0.5:
        for i in range(3):
            turn = polar(1, 120 * (i + pose.phase))
            size = radius * (0.34 - 0.07 * turn.imag)
            pen.part(star(centre + radius * complex(turn.real, 0.3 * turn.imag), 0.5 * size, size, 5, 18), AMBER)


def changed(clip: Clip, **values: complex) -> Clip:
    return replace(clip, poses=[pose.but(**values) for pose in clip.poses])


def halved(clip: Clip) -> Clip:
    """Every second frame, over the same time."""
    events = {frame // 2: event for frame, event in clip.events.items()}
    return Clip(clip.poses[::2], 2 * clip.milliseconds, events, clip.buried)
