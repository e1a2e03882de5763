"""What more than one biome is made of."""

import math

from .layer import HEIGHT, WIDTH


def stars(layer, count, lowest):
    for _ in range(count):
        x, y = layer.between(0, WIDTH), layer.between(lowest, HEIGHT)
        size = 0.01 + 0.02 * layer.random.random() ** 4
        layer.ellipse(x, y, size, size, "fff1d6", min(1, (y - lowest) / 3) * layer.between(0.3, 1))


def cloud(layer, x, y, length, color, under, alpha=1):
    """A long, flat bank that is lit from below."""
    puffs = [(x + layer.between(-0.5, 0.5) * length, y + i * 0.085, length * layer.between(0.2, 0.45)) for i in range(5)]
    for drop, tone in ((0.045, under), (0, color)):
        for px, py, half in puffs:
            xs = [i / 12 - 1 for i in range(25)]
            top = [(px + u * half, py - drop + 0.055 * half * (1 + math.cos(u * math.pi))) for u in xs]
            layer.polygon(top + [(px, py - drop - 0.04)], tone, alpha)


def mountains(layer, level, swing, light):
    """A range whose slopes catch the light on their right."""
    noise = layer.noise((3, 5, 8, 17, 37, 71), 1.05, peaks=True)

    def height(x):
        return level + swing * noise(x)

    layer.land(height)
    with layer.inside():
        for x in (i / 12 for i in range(WIDTH * 12)):
            if all(height(x) >= height(x + d / 12) for d in range(-9, 10)):
                top = height(x)
                spur = [(x + layer.between(-0.22, 0.22) * min(i, 1) + i * 0.1, top - i * 0.42) for i in range(7)]
                layer.polygon([(x, top + 1), *spur, (x + 2.4, top - 1.9), (x + 1.3, top)], light, 0.5)
    return height


def hills(layer, level, swing):
    noise = layer.noise((2, 3, 7, 13), 1.1)

    def height(x):
        return level + swing * noise(x)

    layer.land(height)
    return height


def pine(layer, x, y, height):
    tiers = int(5 + height * 1.6)
    sides = []
    for side in (-1, 1):
        points = [(x + side * height * 0.018, y - 0.4), (x + side * height * 0.018, y + height * 0.12)]
        for i in range(tiers):
            reach = height * (0.2 * (1 - i / tiers) + 0.012) * layer.between(0.75, 1.15)
            level = y + height * (0.1 + 0.84 * i / tiers + layer.between(-0.01, 0.01))
            points += [(x + side * reach, level), (x + side * reach * 0.35, level + height * 0.95 / tiers)]
        sides.append(points)
    layer.polygon([*sides[0], (x, y + height), *sides[1][::-1]])


def foliage(layer, x, y, across, up, leaf=0.2):
    """A mass of leaves."""
    layer.ellipse(x, y, across, up)
    for _ in range(int((across + up) * 7 / leaf)):
        angle, reach = layer.between(0, math.tau), layer.between(0.85, 1.1)
        px, py = x + across * reach * math.cos(angle), y + up * reach * math.sin(angle)
        turn = angle + layer.between(-1, 1)
        dx, dy = leaf * math.cos(turn), leaf * math.sin(turn)
        layer.polygon([(px - dx, py - dy), (px - dy / 2, py + dx / 2), (px + dx, py + dy), (px + dy / 2, py - dx / 2)])


def ivy(layer, x, y, length, color=None):
    spine = [(x + 0.06 * math.sin(i * 0.6 + x), y - i * 0.14) for i in range(int(length / 0.14) + 2)]
    layer.limb(spine, 0.04, 0.015, color)
    for i, (px, py) in enumerate(spine):
        side = layer.between(0.1, 0.19) * (-1) ** i
        layer.polygon([(px, py), (px + side * 0.8, py), (px + side, py - 0.13), (px + side * 0.2, py - 0.1)], color)


def arch(x, bottom, spring, half):
    """The outline of a pointed arch, which starts to curve at `spring`."""
    radius = half * 1.6
    sweep = math.acos(1 - half / radius)
    curve = [(half - radius * (1 - math.cos(sweep * i / 12)), radius * math.sin(sweep * i / 12)) for i in range(13)]
    return [(x + half, bottom), *((x + u, spring + v) for u, v in curve),
            *((x - u, spring + v) for u, v in curve[::-1]), (x - half, bottom)]


def tower(layer, x, top, width, roofed, window=None):
    """With a spire, or else broken off."""
    half = width / 2
    if roofed:
        layer.box(x - half, 0, x + half, top)
        layer.polygon([(x - half, top - width * 0.5), (x - half * 1.25, top - width * 0.25), (x - half * 1.25, top),
                       (x - half * 0.45, top + width * 0.7), (x, top + width * 1.9), (x + half * 0.45, top + width * 0.7),
                       (x + half * 1.25, top), (x + half * 1.25, top - width * 0.25), (x + half, top - width * 0.5)])
    else:
        fall = layer.random.choice((-1, 1))
        steps = [top + width * (fall * (i - 2.5) * 0.14 + layer.between(-0.14, 0.14)) for i in range(6)]
        crown = [(x - half + width * (i + j) / 6, y) for i, y in enumerate(steps) for j in (0, 1)]
        layer.polygon([(x - half, 0), *crown, (x + half, 0)])
        layer.box(x - half * 1.12, top - width * 0.8, x + half * 1.12, top - width * 0.68)
    for floor in range(3):
        y = top - width * (1.4 + floor * 1.1)
        opening = arch(x + layer.between(-0.2, 0.2) * width, y, y + width * 0.28, width * 0.09)
        if window and layer.random.random() < 0.5:
            layer.polygon(opening, window)
        elif not window:
            with layer.cutting():
                layer.polygon(opening)


def brickwork(layer, count, size, light, dark):
    """Hints at courses of stone on what is already there."""
    with layer.inside():
        for _ in range(count):
            row = layer.random.randrange(int(HEIGHT / size))
            x = (layer.random.randrange(int(WIDTH / size / 2)) * 2 + row % 2) * size
            layer.box(x, row * size, x + size * 1.9, (row + 0.88) * size, layer.random.choice((light, dark)), 0.3)
