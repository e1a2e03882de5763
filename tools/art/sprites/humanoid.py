"""What the armed two-legged characters share: controls for what they hold, smears, faces and shorter clips."""

from dataclasses import dataclass, fields
from typing import Callable

from .clips import Clip, follow_through, loop, standard, without
from .outlines import Corner, oval, polar, polygon, star, taper
from .pen import CREAM, INK, Pen, pale
from .rig import Pose

Colour = tuple[float, ...]


@dataclass(frozen=True)
class ArmedPose(Pose):
    held: float = 1  # 0 once the weapon has been thrown
    sweep: float = 0  # degrees of smear behind the hand, anticlockwise
    spark: float = 0  # size of a fuse's fire, a glint or a spell
    cover: float = 0  # 1 is fully guarded
    kick: float = 0  # degrees that the near toe turns up
    ball: complex = 0  # from the tip of a flail's handle

    def towards(self, other: Pose, amount: float) -> "ArmedPose":
        pairs = ((getattr(self, field.name), getattr(other, field.name)) for field in fields(self))
        return ArmedPose(*(a + (b - a) * amount for a, b in pairs))


def arc(pen: Pen, centre: complex, radius: float, start: float, sweep: float, width: float, colour: Colour) -> None:
    """A smear that is widest near `start` and thins to nothing `sweep` degrees on."""
    if abs(sweep) < 15:
        return
    widths = (0, 0.85, 1, 0.8, 0.55, 0.3, 0)
    for scale, tone in ((1, colour), (0.45, pale(colour, 0.85))):
        turns = [polar(1, start + sweep * i / 6) for i in range(7)]
        outer = [centre + radius * turn for turn in turns]
        inner = [centre + (radius - scale * width * share) * turn for share, turn in zip(widths, turns)]
        pen.light([Corner(outer[0]), *outer[1:-1], Corner(outer[-1]), *inner[-2:0:-1]], tone)


def streaks(pen: Pen, tip: complex, length: float, gap: float, colour: Colour) -> None:
    if length > 8:
        for row, lag in ((1, 0), (-1, 0.15), (2, 0.35)):
            end = tip + 1j * row * gap - lag * length
            pen.light(polygon([end, end - 0.2 * length + 0.22j * gap, end - length, end - 0.2 * length - 0.22j * gap]),
                      colour)


def sparkle(pen: Pen, centre: complex, size: float, colour: Colour, points: int = 4, turned: float = 0) -> None:
    if size > 1:
        pen.halo(centre, 1.3 * size, colour)
        pen.light(star(centre, 0.33 * size, size, points, turned), colour)
        pen.light(star(centre, 0.2 * size, 0.55 * size, points, turned), CREAM)


def plain_eye(pen: Pen, pose: Pose, centre: complex, across: float, up: float, white: Colour = CREAM) -> None:
    """An eye with a pupil, painted on the last part."""
    if pose.squint > 0.55:
        pen.mark(taper([centre - across + 0.3j * up, centre - 0.15j * up, centre + across + 0.2j * up],
                       (0.22 * across, 0.34 * across, 0.22 * across)), INK)
        return
    pen.mark(oval(centre, 1.25 * across, up + 0.25 * across), INK)
    pen.mark(oval(centre, across, up), white)
    pen.mark(oval(centre + 0.35 * across, 0.52 * across, 0.62 * up), INK)


def movement(rest: ArmedPose, step: str | None = "step", stride: float = 20, agility: float = 1,
             fallen: ArmedPose | None = None) -> dict[str, Clip]:
    """The standard clips, in fewer frames."""
    clips = without(standard(rest, step, stride, agility, fallen), "climb")
    clips["idle"] = Clip(loop(6, lambda _, turn: rest.plus(
        stretch=0.025 * turn.imag, shift=1.1j * turn.imag, nod=2.5 * turn.real, aim=2 * turn.real,
        hand=-1.2j * turn.real, off_hand=-1.2j * turn.real)), 160)
    for tag, kept in (("fall", (0, 2)), ("jump", (0, 2)), ("land", (0, 1)), ("emerge", (0, 1, 2, 4))):
        clips[tag].poses = [clips[tag].poses[i] for i in kept]
    clips["fall"].milliseconds = 120
    return clips


def keyed(*poses: ArmedPose, events: dict[int, str] | None = None) -> Clip:
    return Clip(follow_through(list(poses)), events=events or {})


def coil(rest: ArmedPose, coiled: ArmedPose, tell: str = "glint") -> Clip:
    """A wind-up that is reached early and held."""
    return keyed(*(rest.towards(coiled, amount) for amount in (0.55, 0.9, 1, 1.07)), events={1: tell})


def cycle(frames: int, pose_at: Callable[[complex], ArmedPose]) -> list[Pose]:
    """Poses that can be repeated within a long clip at no cost in pixels."""
    return loop(frames, lambda _, turn: pose_at(turn))
