"""Violet ridges under an amber sun, and a castle far off."""

from . import shapes
from .layer import Layer, mix


def sky():
    layer = Layer("sky", 0)
    layer.ramp([(5.5, "f6b27e", 1), (7.2, "d9837f", 1), (8.8, "965a8a", 1), (10.6, "55407c", 1), (13, "252252", 1)])
    shapes.stars(layer, 260, 9.6)
    layer.glow(18.2, 8, 9, "ffb070", 0.6)
    layer.glow(18.2, 8.2, 3.4, "ffe0a0", 0.8)
    layer.ellipse(18.2, 8.2, 1.25, 1.25, "fff0c4")
    for x, y, length in ((4, 9.3, 4), (9.5, 10.4, 4.5), (13.6, 8.9, 3.2), (21, 8.5, 3.6), (23, 10.2, 5), (16, 11.5, 3)):
        height = (y - 8.4) / 3
        shapes.cloud(layer, x, y, length, mix("cf7f86", "584180", height), mix("ffcf98", "b9708c", height))
    return layer


def layers():
    yield sky()

    layer = Layer("peaks", 0.04, "8a5c8c", 3)
    shapes.mountains(layer, 7.2, 1.9, "c9838e")
    layer.rim("ffcf9e", 0.6, 2, 2)
    layer.mist(5.2, 8, "cf8588")
    yield layer

    layer = Layer("castle", 0.1, "604678")
    height = shapes.mountains(layer, 5.6, 1.3, "83578a")
    layer.polygon([(8, 4), (9.6, 6.3), (10, 6.9), (12.6, 6.9), (13.1, 6), (15, 4)])
    for x, top, width in ((10.2, 7.7, 0.36), (10.8, 8.3, 0.42), (11.4, 8.9, 0.5), (12.3, 7.9, 0.4), (11.9, 7.6, 0.6)):
        shapes.tower(layer, x, top, width, x < 11.5 or x > 12, "ffcf8e")
    shapes.tower(layer, 24, height(24) + 1.3, 0.45, False)
    layer.rim("f0a48e", 0.55, 2, 2)
    layer.mist(4, 6.8, "9c648a")
    yield layer

    layer = Layer("pines", 0.22, "43366a")
    height = shapes.hills(layer, 4.5, 0.9)
    for x in layer.spread(90, 0.9):
        shapes.pine(layer, x, height(x), layer.between(0.5, 1.3))
    layer.rim("b9748c", 0.4, 2, 1)
    layer.mist(2.8, 5.4, "684c80")
    yield layer

    layer = Layer("wood", 0.42, "2b2650")
    height = shapes.hills(layer, 3.1, 0.8)
    for x in layer.spread(4):
        for offset, tall in ((0, 4.6), (-0.9, 2.8), (1.1, 3.4), (2, 1.8)):
            shapes.pine(layer, x + offset, height(x + offset), tall * layer.between(0.7, 1.15))
    layer.rim("8a5a86", 0.5, 2, 1)
    layer.mist(1.5, 5, "463a6c")
    yield layer
