"""A pale, long-tailed moth whose belly is a lantern. Its wings follow `aim`: 1 is raised and -1 is lowered."""

from ..beasts import BeastPose, Colour, socketed_eye
from ..clips import Clip, loop, tween
from ..outlines import oval, star, taper
from ..pen import AMBER, CREAM, Pen, dim, mix, pale, rgb
from ..rig import Torso
from ..sheet import Figure

WING, EDGE, FUR, FLAME = rgb("#eeffc4"), rgb("#c0a4f5"), rgb("#fffaea"), rgb("#ffe873")


def wings(pen: Pen, pose: BeastPose, turned: float, colour: Colour) -> None:
    spread = pose.aim if abs(pose.aim) > 0.3 else 0.3 if pose.aim > 0 else -0.3
    with pen.at(-2 + 10j, turned + 8 * pose.wave(), 1, spread):
        tip = 7 * pose.wave(0.3)
        pen.part([0, -20 + 30j, -46 + 36j, -60 + 24j, complex(-88, 16 + tip), complex(-84, 8 + tip), -54 + 9j, -30],
                 colour)
        pen.mark(oval(-86 + (12 + tip) * 1j, 16), EDGE)
        pen.mark(oval(-42 + 21j, 6), EDGE)
        pen.part("4,-2! 16,30 12,62 0,80! -24,68 -40,44! -20,16", colour)
        pen.mark(taper("2,84 -24,70 -44,42", (8, 8, 8)), EDGE)
        pen.mark(oval(-7 + 42j, 12), EDGE)
        pen.mark(oval(-7 + 42j, 7), FLAME)


def feeler(pen: Pen, angle: float, colour: Colour) -> None:
    with pen.at(4 + 12j, angle):
        pen.part("0,-2! 12,-3! 15,-10! 19,-5! 24,-11! 27,-5! 38,-8! 30,3 16,5 0,2!", colour)


def draw(pen: Pen, pose: BeastPose) -> None:
    torso = Torso(pose, 6 + 50j)
    lit = 1 - pose.squint
    with torso.frame(pen):
        pen.halo(-18 - 24j, lit * (48 + 4 * pose.wave() + 10 * pose.glow), FLAME)
        wings(pen, pose, -22 if pose.aim > 0 else 20, dim(WING, 0.25))
        with pen.at(-6 - 4j, -32 + 8 * pose.wave(0.35)):
            pen.part("-10,0! -20,-16 -17,-36 0,-50! 17,-36 20,-16 10,0!", mix(dim(EDGE, 0.2), FLAME, lit))
            pen.mark(oval(-24j, 11, 16), mix(EDGE, FUR, lit))
            for y in (-14, -26, -38):
                pen.mark(taper([complex(-22, y + 3), complex(0, y - 1), complex(22, y + 3)], (1.4,) * 3),
                         dim(AMBER, 0.3))
        for x in (8, 18):
            pen.part(taper([x - 8j, x + 7 - 19j, x + 2 + 2 * pose.wave(x / 30) - 29j], (3, 3, 0)), EDGE)
        wings(pen, pose, 8 if pose.aim > 0 else -12, WING)
        pen.part(star(3 + 2j, 17, 24, 9), FUR)
        with pen.at(23 + 5j, -pose.nod):
            feeler(pen, 48 + 7 * pose.wave(0.4), dim(AMBER, 0.15))
            feeler(pen, 82 + 7 * pose.wave(0.3), pale(AMBER, 0.3))
            pen.part(oval(0, 17, 16), FUR)
            socketed_eye(pen, pose, 4, 7, FLAME, 10)


REST = BeastPose(aim=0.9)
BEAT = (1, 0.8, 0.4, -0.6, -0.9, -0.6, 0.4, 0.8)
FLY = Clip(loop(8, lambda time, turn: REST.but(
    aim=BEAT[round(8 * time)], shift=-5j * turn.real, lean=4 * turn.imag)), 55, {2: "flap"})
STRUCK = REST.but(aim=0.5, shift=-8, lean=-30, nod=-20, squint=0.9, stretch=-0.1)
FALLEN = REST.but(aim=0.4, roll=-165, carry=-12j, nod=25, squint=1)
CLIPS = {
    **{tag: FLY for tag in ("fly", "idle", "walk", "run")},
    "alert": Clip(tween(REST, REST.but(aim=1.1, glow=1.5, lean=-14, shift=6j), 0.6, 1, 0.4)),
    "hurt": Clip(tween(REST, STRUCK, 1.1, 0.9, 0.45)),
    "death": Clip(tween(STRUCK, FALLEN, 0, 0.3, 0.7, 1), 80),
    "emerge": Clip(tween(REST.but(shrink=0.8, aim=0.3, roll=-90), REST, 0, 0.4, 0.8, 1.08), 90, {2: "flap"}),
}
FIGURE = Figure((0.7, 0.7), draw, CLIPS)
