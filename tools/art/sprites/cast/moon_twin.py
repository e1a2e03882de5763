"""The silver-blue twin, whose mask is a crescent moon."""

from ..humanoid import ArmedPose, sparkle
from ..outlines import oval, taper
from ..pen import CREAM, INK, Pen, pale, rgb
from ..rig import eye
from ..twin import Costume, figure

SILVER, BLUE, ICE = rgb("#b4d6ff"), rgb("#6c8ff5"), rgb("#a8ecff")


def mask(pen: Pen, pose: ArmedPose) -> None:
    pen.part(oval(-1, 11.5, 12), BLUE)
    pen.part("-15,27! 3,24 14,13 16,3! 20,-2! 15,-3! 10,-12 -4,-16 -20,-9! -7,-6 -1,4 -3,17", pale(SILVER, 0.55))
    pen.mark("1,8! 13,4.5! 10,0 4,1", INK)
    pen.mark(taper("5,-6 9,-7 14,-6", (0.5, 0.9 + 2.2 * pose.jaw, 0.5)), INK)
    for centre, radius in ((3 + 17j, 2), (8 + 13j, 1.2), (-3 - 11j, 1.6)):
        pen.mark(oval(centre, radius), SILVER)
    eye(pen, pose, 7 + 3.6j, 2.7, ICE, 18)
    sparkle(pen, -15 + 15j, (4.5 + 2.5 * pose.glow + 0.6 * pose.wave()) * (1 - pose.squint), CREAM)


FIGURE = figure(Costume(SILVER, BLUE, ICE, mask))
