"""The ledgehound: a small swordsman in a hound's mask, with a long scarf."""

from ..clips import with_usual_attack
from ..hound import Hound, movement, swordplay
from ..pen import rgb
from ..sheet import Figure

HOUND = Hound(rgb("#3fd6cf"), rgb("#23708a"), rgb("#a5fbe9"))
FIGURE = Figure((0.7, 0.9), HOUND.draw, with_usual_attack(movement() | swordplay(), "slash"), 140, speeds=(2.7, 6))
