"""Indigo halls of dripstone, lit by crystals and by one hole in the roof."""

import math

from . import shapes
from .layer import HEIGHT, Layer, mix


def dripstone(layer, x, base, length, width):
    """It hangs if `length` is negative."""
    def flank(side):
        return [(x + side * width * ((1 - i / 9) ** 1.9 * layer.between(0.85, 1.15) + 0.03), base + length * i / 9)
                for i in range(9)]

    layer.polygon([*flank(-1), (x, base + length), *flank(1)[::-1]])


def column(layer, x, width):
    waist = layer.between(6.5, 8.5)

    def flank(side):
        return [(x + side * width * (0.4 + ((y - waist) / 3.8) ** 2 + layer.between(-0.08, 0.08)), y)
                for y in (i * 0.4 + 2 for i in range(31))]

    layer.polygon(flank(-1) + flank(1)[::-1])


def crystals(layer, x, y, size, color):
    with layer.inside():
        layer.glow(x, y, size * 3, color, 0.55)
    for lean, share in ((-0.75, 0.5), (0.65, 0.6), (-0.3, 0.8), (0.15, 1)):
        turn, tall, half = lean + layer.between(-0.1, 0.1), size * share, size * 0.11
        cos, sin = math.cos(turn), math.sin(turn)
        for side, tone in ((-1, mix(color, layer.color, 0.55)), (1, mix(color, layer.color, 0.2))):
            face = [(-side * 0.01, 0), (side * half * 0.6, 0), (side * half, tall * 0.8), (-side * 0.01, tall)]
            layer.polygon([(x + lean * size * 0.2 + u * cos + v * sin, y + v * cos - u * sin) for u, v in face], tone)


def hall(name, parallax, color, light, mist, floor, roof, columns, size):
    layer = Layer(name, parallax, color)
    height = shapes.hills(layer, floor, 0.8)
    vault = layer.noise((2, 5, 11, 23), 0.9, peaks=True)
    layer.land(lambda x: roof + vault(x), HEIGHT)
    for x in layer.spread(columns):
        column(layer, x, size * layer.between(0.6, 0.9))
    for x in layer.spread(int(40 / size), 0.8):
        length = 0.9 + 2.4 * layer.random.random() ** 3
        dripstone(layer, x, roof + vault(x) + 0.5, -length, size * layer.between(0.3, 0.55))
    for x in layer.spread(int(14 / size), 0.8):
        dripstone(layer, x, height(x) - 0.4, layer.between(0.8, 2.2), size * layer.between(0.4, 0.7))
    with layer.inside():
        for y in range(14):
            seam = layer.noise((2, 5, 9))
            layer.limb([(i / 4, y + 0.6 * seam(i / 4)) for i in range(113)], 0.07, 0.07, mix(color, light, 0.07))
    layer.rim(light, 0.45, 3, 2)
    layer.mist(floor - 1.2, floor + 3.5, mist)
    for x in layer.spread(4, 0.4):
        tone = mix(layer.random.choice(("6fd8f0", "b08cff")), mist, 0.15 + parallax)
        crystals(layer, x, height(x) - 0.2, size * layer.between(0.9, 1.5), tone)
    return layer


def layers():
    layer = Layer("sky", 0)
    layer.ramp([(4, "5468b8", 1), (8, "47549f", 1), (13, "2c2f74", 1)])
    layer.glow(16.5, 7.5, 9, "78c0f0", 0.7)
    for x, width in ((18.4, 1.8), (19.8, 0.6), (17, 0.4)):
        layer.shaft(x, 14, 3.5, width, 0.3, "d8f4ff", 0.6)
    yield layer
    yield hall("far", 0.07, "363c84", "9cc8f8", "4c5eb0", 5.2, 10.6, 5, 0.7)
    yield hall("middle", 0.2, "292a6a", "7c98e8", "383f8c", 4.2, 11.3, 3, 1.1)
    yield hall("near", 0.42, "1e1d50", "5a62b8", "2b2d6a", 3.1, 12.1, 2, 1.5)
