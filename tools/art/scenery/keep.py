"""The warden's hall: tall windows on a green storm sky, pillars and banners."""

import math

from . import shapes
from .layer import HEIGHT, WIDTH, Layer


def sky():
    layer = Layer("sky", 0)
    layer.ramp([(5, "7fa08c", 1), (8, "3f6660", 1), (12, "1c3036", 1)])
    layer.glow(16.5, 8.6, 7, "b8d0a8", 0.7)
    layer.ellipse(16.5, 8.6, 1.5, 1.5, "c8d8b4")
    for x in layer.spread(7):
        shapes.cloud(layer, x, layer.between(7, 10.5), 3.4, "33524f", "7c9c88")
    for x in layer.spread(24, 0.7):
        layer.color = "3f605c"
        shapes.tower(layer, x, layer.between(5.3, 6.5), 0.4, True, "d8d8a0")
    return layer


def wall():
    layer = Layer("wall", 0.12, "1d262b")
    layer.box(0, 0, WIDTH, HEIGHT)
    shapes.brickwork(layer, 1300, 0.28, "2c383d", "131a1f")
    windows = [(i + 0.5) * WIDTH / 6 for i in range(6)]
    for x in windows:
        layer.glow(x, 7.6, 4, "4c7870", 0.35)
        layer.polygon(shapes.arch(x, 5.2, 9.2, 1.3), "36454a")
        layer.polygon(shapes.arch(x, 5.3, 9.2, 1.12), "161e23")
        with layer.cutting():
            for side in (-1, 0, 1):
                layer.polygon(shapes.arch(x + side * 0.66, 5.5, 8.7, 0.28))
            layer.ellipse(x, 9.85, 0.15, 0.15)
            for petal in range(6):
                angle = petal * math.tau / 6
                layer.ellipse(x + 0.37 * math.cos(angle), 9.85 + 0.37 * math.sin(angle), 0.16, 0.16)
        for y in (6.3, 7.1, 7.9, 8.7):
            layer.box(x - 1, y, x + 1, y + 0.04, "161e23")
        layer.box(x - 1.45, 5.05, x + 1.45, 5.25, "36454a")
        for side in (-1, 0, 1):
            layer.polygon(shapes.arch(x + side * 1.3, 2, 3.9, 0.45), "131a1f", 0.7)
    layer.rim("b8d4c0", 0.5, 2, 2)
    layer.mist(2, 6, "2c3e42", 0.8)
    with layer.inside():
        for x in windows:
            layer.shaft(x, 8.5, 2.2, 1.7, 0.42, "a8ccb4", 0.26)
        layer.ramp([(9.5, "0b1014", 0), (13, "0b1014", 0.8)])
    return layer


def pillar(layer, x, half, light):
    layer.box(x - half, 0, x + half, HEIGHT)
    for share in (-0.55, 0, 0.55):
        layer.box(x + half * (share - 0.07), 4, x + half * (share + 0.14), 9.3, light, 0.4 + share / 2)
    for y, thick, reach in ((0, 3.7, 1.4), (3.7, 0.2, 1.2), (9.3, 0.14, 1.2), (9.6, 0.3, 1.4)):
        layer.box(x - half * reach, y, x + half * reach, y + thick)


def banner(layer, x, top, length):
    foot = top - length
    layer.polygon([(x - 0.55, top), (x + 0.55, top), (x + 0.55, foot), (x + 0.3, foot + 0.25), (x, foot + 0.55),
                   (x - 0.3, foot + 0.2), (x - 0.55, foot - 0.1)], "24406a")
    layer.box(x - 0.3, foot + 0.5, x - 0.12, top, "1a2f52", 0.6)
    for side in (-0.46, 0.42):
        layer.box(x + side, foot + 0.25, x + side + 0.04, top, "8c7c48")
    y = foot + 1.3
    crown = ((-0.26, 0), (-0.32, 0.45), (-0.14, 0.25), (0, 0.55), (0.14, 0.25), (0.32, 0.45), (0.26, 0))
    layer.polygon([(x + u, y + v) for u, v in crown], "8c7c48")


def layers():
    yield sky()
    yield wall()

    layer = Layer("arcade", 0.26, "131a1f")
    layer.box(0, 9.8, WIDTH, HEIGHT)
    with layer.cutting():
        for x in (3.5, 10.5, 17.5, 24.5):
            layer.ellipse(x, 9.8, 3.1, 2.2)
    layer.box(0, 0, WIDTH, 2.6)
    for x in (0, 7, 14, 21):
        pillar(layer, x, 0.48, "28343a")
    layer.rim("6c9088", 0.5, 3, 1)
    for x in (7, 21):
        banner(layer, x, 10, 3.8)
    layer.mist(1.5, 5.5, "212e33")
    for x in (0, 14):
        with layer.inside():
            layer.glow(x, 6.4, 2, "e8c070", 0.45)
        layer.polygon([(x - 0.26, 6.1), (x + 0.26, 6.1), (x + 0.05, 5.8), (x, 5.3), (x - 0.05, 5.8)], "0b1014")
        for size, color in ((1, "d8a850"), (0.55, "ffe0a0")):
            flame = ((-0.13, 0), (-0.19, 0.2), (-0.06, 0.42), (0.04, 0.68), (0.1, 0.4), (0.19, 0.2), (0.13, 0))
            layer.polygon([(x + u * size, 6.1 + v * size) for u, v in flame], color)
    yield layer

    layer = Layer("pillars", 0.48, "10161b")
    pillar(layer, 9, 0.7, "222d33")
    layer.box(0, 12.4, WIDTH, HEIGHT)
    for start, end in ((9.7, 18), (18, 27), (27, 36.3)):
        for i in range(60):
            y = 12.4 - 1.9 * math.sin(math.pi * i / 60)
            layer.ellipse(start + (end - start) * i / 60, y, 0.11, 0.07 if i % 2 else 0.04)
    layer.rim("54746e", 0.5, 3, 1)
    layer.mist(1, 5, "182227")
    yield layer
