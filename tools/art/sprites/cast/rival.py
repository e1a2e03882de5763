"""The rival: the nimble hero's build, in crimson and a dark mask."""

from ..clips import with_usual_attack
from ..hound import Hound, movement, nimble_moves, swordplay
from ..pen import rgb
from ..sheet import Figure

HOUND = Hound(rgb("#e8506a"), rgb("#6d1f45"), rgb("#ffb36b"), rgb("#57506e"), scarf_length=92, ears=1.3, girth=0.85)
MOVES = swordplay(tell="glint") | nimble_moves(tell="glint")
CLIPS = movement() | {tag: clip for tag, clip in MOVES.items() if tag.startswith(("slash", "up_slash", "spell"))}
FIGURE = Figure((0.7, 0.9), HOUND.draw, with_usual_attack(CLIPS, "slash"), speeds=(3.2, 7))
