"""The nimble hero: tall ears, a violet cloak and a very long scarf."""

from ..clips import with_usual_attack
from ..hound import Hound, movement, nimble_moves, swordplay
from ..pen import rgb
from ..sheet import Figure

HOUND = Hound(rgb("#a88cf5"), rgb("#4b3a9a"), rgb("#f3e9ff"), scarf_length=92, ears=1.3, girth=0.85)
CLIPS = movement() | swordplay() | nimble_moves()
FIGURE = Figure((0.7, 0.9), HOUND.draw, with_usual_attack(CLIPS, "slash"), speeds=(3.2, 7))
