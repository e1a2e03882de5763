"""Broken towers and arches under the moon."""

from . import shapes
from .layer import WIDTH, Layer


def sky():
    layer = Layer("sky", 0)
    layer.ramp([(5, "6f8fb8", 1), (7.5, "3f5b8e", 1), (10, "22335f", 1), (13, "101838", 1)])
    shapes.stars(layer, 520, 7.4)
    layer.glow(18.5, 9.4, 8, "a8c8f8", 0.55)
    layer.glow(18.5, 9.4, 2.8, "e0ecff", 0.8)
    layer.ellipse(18.5, 9.4, 1.35, 1.35, "eef3ff")
    for x, y, size in ((-0.45, 0.4, 0.36), (0.4, -0.3, 0.27), (-0.2, -0.7, 0.18), (0.55, 0.6, 0.15), (-0.8, -0.2, 0.14)):
        layer.ellipse(18.5 + x, 9.4 + y, size, size * 0.9, "c4d2ee", 0.55)
    for x, y, length in ((5, 9.6, 4.5), (11.5, 10.7, 3.6), (20.4, 8.2, 4), (24.5, 10.6, 4), (13, 8, 3)):
        shapes.cloud(layer, x, y, length, "3f578a", "7894c4")
    return layer


def arcade(layer, top, bays, fallen):
    """An aqueduct that has lost the bays in `fallen`."""
    bay = WIDTH / bays
    layer.box(0, 0, WIDTH, top)
    for i in range(bays * 5):
        if layer.random.random() < 0.6:
            layer.box(i * bay / 5, top - 0.1, (i + 0.62) * bay / 5, top + bay * 0.08)
    with layer.cutting():
        for i in range(bays):
            x = (i + 0.5) * bay
            layer.polygon(shapes.arch(x, 0, top - bay * 0.72, bay * 0.37))
            for course in range(9) if i in fallen else ():
                y, reach = top + (0.1 - course * 0.09) * bay, bay * (0.72 - course * 0.05)
                layer.box(x - reach * layer.between(0.8, 1.1), y - bay * 0.1, x + reach * layer.between(0.8, 1.1), y)
    return [(i + layer.between(0.1, 0.9)) * bay for i in range(bays) if not {i - 1, i, i + 1} & set(fallen)]


def layers():
    yield sky()

    layer = Layer("peaks", 0.04, "425c8c", 1)
    shapes.mountains(layer, 6.6, 1.5, "6684b4")
    layer.rim("c4d8f8", 0.5, 2, 2)
    layer.mist(4.8, 7.4, "6584b0")
    yield layer

    layer = Layer("towers", 0.1, "304672")
    shapes.hills(layer, 4.9, 0.5)
    for x in layer.spread(5):
        for offset, top, width in ((0, 8, 0.8), (0.9, 6.6, 0.6), (-0.9, 6.1, 1)):
            shapes.tower(layer, x + offset, top + layer.between(-0.8, 0.6), width, layer.random.random() < 0.4)
    layer.rim("a8c4f0", 0.5, 2, 2)
    layer.mist(4, 7.6, "52709f")
    yield layer

    layer = Layer("aqueduct", 0.22, "22335a")
    for x in arcade(layer, 6.3, 12, (2, 3, 7, 10)):
        shapes.ivy(layer, x, 6, layer.between(0.7, 1.5))
    shapes.hills(layer, 3.8, 0.4)
    shapes.brickwork(layer, 900, 0.2, "3a5280", "182545")
    layer.rim("8cace0", 0.5, 2, 2)
    layer.mist(3, 6.2, "3c5684")
    yield layer

    layer = Layer("arches", 0.42, "1b294a")
    for x in (6, 21):
        layer.polygon(shapes.arch(x, 0, 7, 2.5))
        with layer.cutting():
            layer.polygon(shapes.arch(x, 0, 7, 1.8))
            if x > 10:
                layer.polygon([(x - 0.9, 12), (x - 0.7, 9.8), (x - 1, 9.5), (x, 8), (x + 1.9, 6.2), (x + 2.2, 6.5),
                               (x + 2.7, 6.3), (x + 3, 12)])
        for side in (-1, 1) if x < 10 else (-1,):
            layer.box(x + side * 2.15 - 0.48, 6.8, x + side * 2.15 + 0.48, 7.05)
            for reach, y in ((1.05, 9.3), (1.4, 8.8), (2.5, 7)):
                shapes.ivy(layer, x + side * reach, y, layer.between(1, 2.4), "1b3a48")
    height = shapes.hills(layer, 3, 0.5)
    shapes.tower(layer, 13.5, 5.4, 0.7, False, layer.color)
    shapes.brickwork(layer, 700, 0.32, "2c406a", "0e162c")
    for x in layer.spread(9, 0.7):
        shapes.foliage(layer, x, height(x), layer.between(0.5, 1), layer.between(0.4, 0.8), 0.16)
    layer.rim("7090c8", 0.5, 3, 2)
    layer.mist(1.8, 5.4, "283c64")
    yield layer
