"""Teal trunks, with light falling between them."""

import math

from . import shapes
from .layer import HEIGHT, Layer


def tree(layer, x, width, bark=None):
    lean, phase = layer.between(-0.06, 0.06), layer.between(0, 6)

    def middle(y):
        return x + lean * y + 0.16 * width * math.sin(y * 0.6 + phase)

    def half(y):
        return width * (0.52 - y * 0.012 + 0.7 * math.exp(-max(0, y - 2.6) * 1.1))

    ys = [i / 4 for i in range(HEIGHT * 4 + 1)]
    layer.polygon([(middle(y) - half(y), y) for y in ys] + [(middle(y) + half(y), y) for y in ys[::-1]])
    for side in (-1, 1):
        y, reach = layer.between(7, 10), layer.between(1.4, 2.2) * (0.5 + width / 2)
        spine = [(middle(y) + side * reach * math.sin(i / 8), y + i * 0.1 + i * i * 0.018) for i in range(13)]
        layer.limb(spine, width * 0.42, width * 0.1)
    for _ in range(9 if bark else 0):
        start, across = layer.random.randrange(8, 40), layer.between(-0.75, 0.75)
        layer.limb([(middle(y) + across * half(y), y) for y in ys[start:start + 12]], 0.07, 0.01, bark)


def stand(name, parallax, color, light, mist, count, width, floor, canopy):
    layer = Layer(name, parallax, color)
    height = shapes.hills(layer, floor, 0.5)
    for x in layer.spread(count):
        tree(layer, x, width * layer.between(0.7, 1.25), mist if width > 0.7 else None)
    leaf = 0.1 + parallax * 0.25
    for x in layer.spread(15, 0.6):
        shapes.foliage(layer, x, height(x), layer.between(0.5, 1.1), layer.between(0.3, 0.7), leaf)
    layer.box(0, canopy + 1, 28, HEIGHT)
    for x in layer.spread(14, 0.5):
        shapes.foliage(layer, x, canopy + layer.between(0.2, 1.2), layer.between(1.2, 1.9), layer.between(0.6, 1), leaf)
    for x in layer.spread(12, 0.8) if parallax > 0.15 else ():
        shapes.ivy(layer, x, canopy + 1, layer.between(2, 4.2))
    layer.rim(light, 0.4, 4, 1)
    layer.mist(floor - 1, floor + 5, mist, 0.9)
    return layer


def layers():
    layer = Layer("sky", 0)
    layer.ramp([(3, "4a857e", 1), (8, "5c9a8c", 1), (13, "3f8680", 1)])
    layer.glow(18, 9.5, 10, "eaf7b8", 0.9)
    for x in layer.spread(30, 0.6):
        layer.ramp([(4, "3f8680", 0), (12, "3f8680", 0.4)], [(x, 0), (x + 0.22, 0), (x + 0.3, 14), (x + 0.18, 14)])
    yield layer
    yield stand("far", 0.08, "38726e", "b4e3b0", "4c877e", 11, 0.42, 4.9, 10.6)
    layer = stand("middle", 0.2, "205457", "8fd0a0", "336a68", 6, 0.85, 4, 11.2)
    for x in (5.5, 15, 22.5):
        layer.shaft(x, 12.5, 4, 1.1, 0.36, "f2ffc0", 0.3)
    yield layer
    yield stand("near", 0.42, "163b44", "5aa58a", "1b4a4e", 3, 1.6, 3, 11.9)
