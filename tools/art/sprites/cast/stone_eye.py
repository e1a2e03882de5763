"""A sun wheel of pale jade on a plinth, with one lens. `squint` shuts its lids and `swell` pushes out its rays."""

from ..beasts import DUST, STEAM, BeastPose, puffs
from ..clips import Clip, loop, tween, with_usual_attack
from ..outlines import oval, polar, polygon, star, taper
from ..pen import AMBER, CREAM, INK, Pen, dim, mix, pale, rgb
from ..sheet import Figure

JADE, MOSS, GOLD, LENS = rgb("#c8e8c0"), rgb("#58b080"), rgb("#f2d488"), rgb("#ff9d3c")


def lid(pen: Pen, side: int, shut: float) -> None:
    edge = 24 * (1 - shut)
    rim = [polar(27, angle) for angle in range(30, 151, 30)]
    with pen.at(0, 0, 1, side):
        pen.mark([*polygon([-30, -27 + 30j, 27 + 30j, 30]), 15 + 0.8j * edge - 2j, 1j * edge - 2j,
                  -15 + 0.8j * edge - 2j], INK)
        pen.mark([*polygon([-30 + 1j]), *(1.3 * point for point in reversed(rim)), *polygon([30 + 1j]),
                  15 + 0.8j * edge + 0.6j, 1j * edge + 0.6j, -15 + 0.8j * edge + 0.6j],
                  GOLD if side > 0 else dim(GOLD, 0.2))


def wheel(pen: Pen, pose: BeastPose) -> None:
    heat = min(pose.glow, 1)
    for i, angle in enumerate(range(-22, 203, 32)):
        reach = 35 + 9 * pose.swell + 1.2 * pose.wave(i / 8) - 5 * pose.split
        with pen.at(polar(reach, angle), angle + 24 * pose.split * (-1) ** i, 1 if i % 3 != 1 or i == 4 else 0.95):
            pen.part(polygon("-8,-7 10,-9 21,0 10,9 -8,7"), GOLD)
            pen.mark(polygon("5,0 10,-3.5 15,0 10,3.5"), mix(dim(GOLD, 0.5), LENS, heat))
    pen.part(oval(0, 39), JADE)
    for angle in range(0, 360, 30):
        with pen.at(polar(32.5, angle + pose.aim), angle + pose.aim):
            pen.mark(polygon("-2.5,-4 2.5,-4 2.5,4 0.5,4 0.5,-1.5 -2.5,-1.5"), mix(dim(MOSS, 0.2), LENS, heat))
    pen.part(oval(0, 26), dim(LENS, 0.85))
    pen.mark(oval(0, 21), mix(LENS, AMBER, heat))
    pen.mark(oval(pose.hand, 14), mix(AMBER, CREAM, heat))
    pen.mark(oval(pose.hand, 4.5 + 4 * heat, 13 - 3 * heat), INK if heat < 0.7 else STEAM)
    pen.mark(oval(-9 + 8j, 3.5), STEAM)
    for side in (-1, 1):
        lid(pen, side, pose.squint)
    if pose.split:
        pen.light(polygon("6,39 -3,20 5,8 -6,-8 0,-20 -5,-39 4,-20 -1,-8 10,8 2,20"), INK)
    pen.halo(0, 34 * pose.glow, AMBER)
    if pose.smear > 0:
        pen.light(star(0, 9 * pose.smear, 36 * pose.smear, 4, 45 * pose.wave()), STEAM)
    if pose.smear < 0:
        for angle in range(15, 360, 60):
            start = polar(-52 * pose.smear, angle + pose.aim)
            pen.light(taper([start, 0.85 * start, 0.55 * start], (0, 2.4, 0)), STEAM)


def draw(pen: Pen, pose: BeastPose) -> None:
    pen.part(polygon("-30,8 -20,30 20,30 30,8"), dim(JADE, 0.2))
    pen.part(polygon("-46,0 -43,12 43,12 46,0"), JADE)
    pen.mark("-48,14 -22,14 -26,7 -33,9 -38,3 -48,5", MOSS)
    for x in (-12, 4, 20):
        pen.mark(polygon([x + 3j, x + 5 + 9j, x + 10 + 3j]), MOSS)
    with pen.at(50j + pose.shift, -pose.lean):
        wheel(pen, pose)
    for side in (-1, 1):
        puffs(pen, 26 * side + 66j, 22 * side + 44j, pose.steam, 13, STEAM)
        puffs(pen, 30 * side + 5j, 28 * side + 8j, pose.dust, 11, DUST)


REST = BeastPose(squint=0.45, hand=3)
CHARGED = REST.but(squint=-0.05, glow=1, swell=1, aim=60, hand=0)
SHUT = REST.but(squint=1, swell=-0.6)
BROKEN = SHUT.but(split=1, shift=8 - 14j, lean=32)
CLIPS = {
    "idle": Clip(loop(8, lambda _, turn: REST.plus(hand=5 * turn.real, squint=0.07 * turn.imag)), 170),
    "alert": Clip(tween(REST, REST.but(squint=0, swell=0.7, glow=0.4), 0.6, 1.1, 0.8)),
    "hurt": Clip([REST.but(squint=0.9, lean=-10, swell=-0.5), REST.but(squint=0.8, lean=6),
                  REST.but(squint=0.6, lean=-2)]),
    "stagger": Clip(loop(4, lambda _, turn: REST.but(squint=0.65, swell=-0.5, lean=6 * turn.real, hand=7 * turn)), 130),
    "death": Clip([CHARGED.but(split=0.1, lean=-8), *(SHUT.towards(BROKEN, amount).but(dust=dust) for amount, dust in (
        (0.2, 0), (0.6, 0), (1.05, 0.4), (0.95, 0.9), (1, 0)))], 70, {3: "thud"}, buried=True),
    "emerge": Clip([*(SHUT.but(carry=-1j * depth) for depth in (80, 50, 20, 0)), REST], 90, {0: "dig"}, buried=True),
    "sweep_windup": Clip([SHUT.but(squint=0.8), *(REST.towards(CHARGED, amount).but(smear=smear) for amount, smear in (
        (0.3, 0), (0.55, -1.2), (0.75, -0.9), (0.9, -0.6), (1.05, 0.45)))], events={1: "hum", 5: "glint"}),
    "sweep_attack": Clip(3 * loop(4, lambda time, turn: CHARGED.plus(
        aim=30 * time, smear=1 + 0.2 * turn.real, glow=0.4 + 0.15 * turn.real, swell=0.15 * turn.imag)), 60,
        {0: "hum"}),
    "sweep_recovery": Clip([*(SHUT.but(steam=steam, glow=glow) for steam, glow in (
        (0.15, 0.6), (0.45, 0.4), (0.75, 0.2), (1, 0), (0.5, 0), (0.95, 0))), SHUT.towards(REST, 0.6)],
        events={0: "clank", 1: "puff"}),
}
FIGURE = Figure((1.0, 1.0), draw, with_usual_attack(CLIPS, "sweep"))
