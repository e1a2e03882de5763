"""The golden twin, whose mask is a sun with rays that flare."""

from ..humanoid import ArmedPose
from ..outlines import oval, star, taper
from ..pen import CREAM, INK, Pen, pale, rgb
from ..rig import eye
from ..twin import Costume, figure

GOLD, ORANGE = rgb("#ffd045"), rgb("#ff9b38")


def mask(pen: Pen, pose: ArmedPose) -> None:
    pen.part(star(2j, 13, 22 + 3 * pose.glow - 4 * pose.squint, 10, 18 + 3 * pose.wave()), ORANGE)
    pen.part(oval(1.5 + 1j, 13), pale(GOLD, 0.35))
    pen.mark("-7,6! 3,2.5! 1,-2 -5,-1", INK)
    pen.mark("5.5,2.5! 14,6! 13,-1 8,-2", INK)
    pen.mark(taper("-1,-6 4,-7.5 9,-6", (0.5, 0.9 + 2.4 * pose.jaw, 0.5)), INK)
    pen.mark(oval(4 + 9j, 1.8), ORANGE)
    eye(pen, pose, -1.8 + 1.4j, 2.5, CREAM, 18)
    eye(pen, pose, 10 + 1.4j, 2.1, CREAM, -18)


FIGURE = figure(Costume(GOLD, ORANGE, GOLD, mask))
