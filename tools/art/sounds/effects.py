"""Every sound effect, each layered from a transient, a body and a little of a room."""

import numpy as np

from .synth import BELL, METAL, REED, STRING, WOOD
from .synth import band, flutter, glide, hertz, in_room, layered, levelled, noise, shaped, struck, trimmed, whoosh

# Those that are heard most have several takes, each at its own pitch.
TAKES = {"step": 4, "hit": 3, "swing": 3, "jump": 2, "land": 2, "pickup": 3, "flap": 2, "skitter": 2, "death": 2}
PITCHES = [1, 1.122, 0.891, 1.05]


class Foley:
    """The parts that effects are made of, at the pitch of one take."""

    def __init__(self, chance, pitch):
        self.chance, self.pitch = chance, pitch

    def thump(self, seconds, start, end):
        return shaped(np.tanh(1.8 * glide(seconds, start * self.pitch, end * self.pitch)))

    def burst(self, seconds, low, high, attack=0.001):
        return shaped(noise(self.chance, seconds, low * self.pitch, high * self.pitch), attack)

    def air(self, seconds, start, end, attack):
        return shaped(whoosh(self.chance, seconds, start * self.pitch, end * self.pitch), attack, 3)

    def tone(self, seconds, start, end, attack=0.004):
        return shaped(glide(seconds, start * self.pitch, end * self.pitch, (1, 0.25, 0.1), 0.006), attack, 3)

    def ring(self, seconds, pitch, modes=METAL):
        return struck(seconds, pitch * self.pitch, modes) / 2

    def notes(self, notes, gap, seconds, modes=BELL):
        return layered(*((index * gap, self.ring(seconds, hertz(note), modes)) for index, note in enumerate(notes)))

    def rubble(self, seconds, count, low, high):
        times = self.chance.uniform(0, seconds, count)
        return layered(*((time, (1 - 0.8 * time / seconds) * self.burst(0.03, low, high)) for time in times))

    def throat(self, seconds, start, end, attack):
        rough = glide(seconds, start, end, REED, 0.03) + 1.2 * noise(self.chance, seconds, 200, 2500)
        voice = np.tanh(2 * flutter(rough, 29, 0.7))
        return shaped(band(voice, 70, 600) + 0.6 * band(voice, 900, 1400), attack, 2.5)

    def chord(self, seconds, notes, attack):
        voices = sum(glide(seconds, hertz(note), None, REED[:6], 0.003) for note in notes)
        return shaped(voices, attack, 4) / len(notes)


# By name: loudness in decibels below full scale, the share of room, and the layers.
RECIPES = {
    "jump": (-25, 0.1, lambda f: [0.5 * f.tone(0.13, 210, 470), f.air(0.15, 700, 2600, 0.02)]),
    "land": (-24, 0.1, lambda f: [f.thump(0.11, 140, 55), 0.8 * f.burst(0.1, 300, 2400)]),
    "dash": (-21, 0.15, lambda f: [f.air(0.28, 3800, 500, 0.03), 0.25 * f.thump(0.15, 190, 70)]),
    "bounce": (-20, 0.2, lambda f: [f.tone(0.18, 300, 880), 0.5 * f.ring(0.25, 1175)]),
    "air_jump": (-24, 0.2, lambda f: [0.5 * f.tone(0.16, 330, 780), f.air(0.2, 1200, 4200, 0.02), 0.15 * f.ring(0.2, 1568)]),
    "wall_jump": (-24, 0.1, lambda f: [0.7 * f.thump(0.07, 200, 90), 0.5 * f.tone(0.12, 250, 560), f.air(0.14, 900, 3000, 0.01)]),
    "wall_grab": (-30, 0.08, lambda f: [flutter(f.burst(0.22, 900, 4200, 0.01), 50, 0.6), 0.4 * f.thump(0.05, 180, 100)]),
    "crouch": (-33, 0.05, lambda f: [f.air(0.1, 1600, 500, 0.02)]),
    "charged": (-23, 0.3, lambda f: [f.notes([86, 93, 98], 0.04, 0.3)]),
    "meter_empty": (-27, 0.08, lambda f: [f.notes([52, 50], 0.07, 0.12, WOOD)]),
    "swing": (-22, 0.12, lambda f: [f.air(0.17, 5200, 800, 0.03), 0.05 * f.ring(0.18, 2600)]),
    "hit": (-16, 0.2, lambda f: [f.burst(0.03, 2000, 9000), f.thump(0.15, 240, 60), f.burst(0.13, 500, 3200), 0.3 * f.ring(0.16, 820)]),
    "hurt": (-13, 0.25, lambda f: [f.thump(0.3, 170, 40), f.burst(0.14, 600, 6000), 0.5 * f.tone(0.3, 622, 200), 0.4 * f.tone(0.3, 660, 215)]),
    "death": (-14, 0.3, lambda f: [f.thump(0.4, 190, 35), f.burst(0.05, 1500, 8000), f.air(0.5, 3000, 250, 0.01), (0.06, 0.4 * f.rubble(0.4, 12, 900, 5000))]),
    "guard": (-17, 0.25, lambda f: [f.ring(0.4, 740), f.burst(0.025, 2500, 10000), 0.4 * f.thump(0.08, 220, 120)]),
    "stagger": (-20, 0.25, lambda f: [f.burst(0.08, 1200, 7000), flutter(f.tone(0.4, 880, 440), 18, 0.8)]),
    "alert": (-23, 0.2, lambda f: [f.notes([76, 82], 0.06, 0.2, WOOD), 0.2 * f.burst(0.02, 2000, 6000)]),
    "shoot": (-20, 0.2, lambda f: [0.6 * f.tone(0.16, 980, 240), f.air(0.2, 3500, 1100, 0.006)]),
    "blast": (-14, 0.3, lambda f: [f.thump(0.6, 110, 30), f.burst(0.06, 1000, 8000), 1.4 * f.air(0.7, 1500, 110, 0.005), (0.1, 0.3 * f.rubble(0.5, 16, 400, 3000))]),
    "teleport": (-22, 0.4, lambda f: [f.air(0.3, 500, 6000, 0.1), 0.4 * flutter(f.tone(0.35, 350, 1750, 0.06), 30, 0.8)]),
    "door": (-19, 0.25, lambda f: [0.4 * f.ring(0.12, 310), flutter(f.burst(0.5, 70, 900, 0.12), 22, 0.6), (0.36, 0.7 * f.thump(0.25, 100, 45))]),
    "pickup": (-24, 0.2, lambda f: [f.notes([88, 93], 0.055, 0.24), 0.1 * f.burst(0.02, 5000, 11000)]),
    "item": (-20, 0.3, lambda f: [f.notes([74, 81, 86, 89], 0.06, 0.45)]),
    "checkpoint": (-20, 0.4, lambda f: [f.notes([62, 69, 74, 78], 0.11, 0.8), 0.3 * f.air(0.5, 400, 2500, 0.12)]),
    "roar": (-14, 0.35, lambda f: [f.throat(1.2, 105, 58, 0.12), 0.6 * f.throat(1.1, 156, 80, 0.2), 0.6 * f.thump(0.6, 80, 35)]),
    # Wind-ups swell, where everything that has already happened dies away.
    "growl": (-19, 0.15, lambda f: [f.throat(0.45, 72, 108, 0.12)]),
    "chime": (-21, 0.35, lambda f: [f.notes([81, 86, 93], 0.08, 0.45)]),
    "hiss": (-24, 0.1, lambda f: [flutter(f.air(0.42, 3000, 8000, 0.16), 45, 0.4)]),
    "rumble": (-18, 0.15, lambda f: [flutter(f.burst(0.7, 45, 420, 0.25), 17, 0.5), 0.3 * f.tone(0.7, 48, 72, 0.25), 0.12 * f.rubble(0.55, 12, 400, 2000)]),
    "whistle": (-23, 0.2, lambda f: [f.tone(0.4, 760, 1650, 0.12), 0.4 * f.air(0.4, 900, 2400, 0.12)]),
    "windup_melee": (-23, 0.2, lambda f: [f.air(0.24, 1800, 6500, 0.12), (0.1, 0.4 * f.ring(0.25, 2100))]),
    "windup_shot": (-23, 0.15, lambda f: [flutter(f.tone(0.38, 330, 990, 0.2), 24, 0.9)]),
    "windup_charge": (-21, 0.15, lambda f: [f.air(0.16, 1400, 400, 0.03), (0.16, f.air(0.18, 1600, 450, 0.03)), 0.4 * f.throat(0.4, 90, 150, 0.2)]),
    "windup_leap": (-23, 0.15, lambda f: [flutter(f.tone(0.32, 420, 170, 0.08), 38, 0.9), 0.3 * f.rubble(0.25, 8, 800, 2500)]),
    "step": (-34, 0.06, lambda f: [0.6 * f.thump(0.05, 170, 90), f.burst(0.06, 500, 3600)]),
    "stomp": (-21, 0.2, lambda f: [f.thump(0.26, 105, 38), 0.6 * f.burst(0.12, 150, 1500), 0.15 * f.rubble(0.2, 5, 800, 3000)]),
    "flap": (-31, 0.08, lambda f: [f.air(0.15, 1100, 260, 0.035)]),
    "skitter": (-34, 0.06, lambda f: [f.rubble(0.11, 5, 2200, 6500)]),
    "clank": (-28, 0.15, lambda f: [f.ring(0.18, 430), 0.6 * f.burst(0.03, 1500, 6000)]),
    "glint": (-28, 0.3, lambda f: [f.notes([98, 105], 0.035, 0.22)]),
    "thud": (-22, 0.15, lambda f: [f.thump(0.18, 120, 48), 0.6 * f.burst(0.08, 150, 1100)]),
    "squelch": (-26, 0.08, lambda f: [flutter(f.air(0.2, 2200, 350, 0.015), 42, 0.8), 0.5 * f.tone(0.1, 320, 110), (0.07, 0.35 * f.tone(0.06, 280, 760)), (0.13, 0.2 * f.tone(0.05, 420, 1050))]),
    "snort": (-22, 0.12, lambda f: [flutter(f.air(0.11, 600, 1500, 0.03), 55, 0.8), (0.12, flutter(f.air(0.24, 1700, 450, 0.015), 48, 0.7)), (0.12, 0.3 * f.throat(0.2, 125, 80, 0.015))]),
    "dig": (-26, 0.1, lambda f: [f.air(0.12, 1800, 500, 0.015), 0.3 * f.thump(0.08, 130, 70), (0.14, 0.8 * f.air(0.12, 1500, 420, 0.015)), (0.04, 0.5 * f.rubble(0.32, 14, 500, 3500))]),
    "spring": (-26, 0.12, lambda f: [flutter(f.tone(0.26, 240, 820), 34, 0.75), 0.4 * f.ring(0.06, 620, WOOD), 0.2 * f.burst(0.015, 2000, 7000)]),
    "puff": (-26, 0.15, lambda f: [f.air(0.32, 1500, 450, 0.018), 0.3 * f.thump(0.07, 190, 90), (0.03, 0.2 * f.burst(0.35, 3500, 8000, 0.05))]),
    "hum": (-23, 0.2, lambda f: [flutter(f.tone(0.7, 110, 220, 0.5), 26, 0.4), 0.6 * f.tone(0.7, 222, 446, 0.52), 0.2 * f.tone(0.7, 660, 1320, 0.55), 0.15 * f.air(0.7, 900, 5000, 0.55)]),
    "grunt": (-21, 0.15, lambda f: [f.throat(0.24, 135, 78, 0.025), 0.5 * f.tone(0.2, 190, 115, 0.02), 0.2 * f.air(0.2, 900, 400, 0.02)]),
    "whirl": (-24, 0.12, lambda f: [(0.12 * turn, level * f.air(0.16, 1900, 450, 0.06)) for turn, level in enumerate((0.8, 1, 0.7, 0.4))]),
    "fuse": (-27, 0.08, lambda f: [f.air(0.08, 1500, 4500, 0.02), (0.05, 0.6 * flutter(f.burst(0.6, 3500, 9500, 0.1), 37, 0.5)), (0.05, 0.7 * f.rubble(0.5, 16, 2000, 8000))]),
    "rattle": (-27, 0.15, lambda f: [*((0.04 * link + f.chance.uniform(0, 0.02), (1 - 0.09 * link) * f.ring(0.09, f.chance.uniform(1100, 2300))) for link in range(8)), 0.7 * f.rubble(0.32, 10, 2500, 8000)]),
    "bell": (-22, 0.3, lambda f: [f.ring(0.6, 1175, BELL), 0.25 * f.ring(0.3, 2820), (0.15, 0.8 * f.ring(0.8, 1181, BELL)), (0.15, 0.2 * f.ring(0.3, 2820))]),
    "ring": (-25, 0.25, lambda f: [f.air(0.16, 2800, 8000, 0.09), (0.1, 0.6 * f.ring(0.55, 2350)), (0.1, 0.3 * f.ring(0.55, 2362))]),
    "menu_move": (-29, 0.1, lambda f: [f.notes([81], 0, 0.09, WOOD)]),
    "menu_confirm": (-24, 0.2, lambda f: [f.notes([74, 81], 0.06, 0.25)]),
    "menu_back": (-26, 0.15, lambda f: [f.notes([74, 69], 0.06, 0.16, WOOD)]),
    "victory": (-16, 0.4, lambda f: [f.notes([62, 69, 74, 76, 78, 81, 86], 0.11, 1.1), 0.7 * f.chord(0.7, [46, 58, 62, 65], 0.05), (0.62, f.chord(1.7, [50, 57, 62, 66, 69], 0.06)), (0.62, 0.5 * f.thump(0.5, 90, 50))]),
    "defeat": (-19, 0.4, lambda f: [f.notes([69, 65, 64, 62], 0.24, 1, STRING), 0.5 * f.chord(1.9, [38, 45, 53], 0.5)]),
}  # fmt: skip


def takes():
    """The stem of each file, with the name of its recipe and its pitch."""
    for name in RECIPES:
        for take in range(TAKES.get(name, 1)):
            yield (f"{name}-{take + 1}" if take else name), name, PITCHES[take]


def effect(chance, name, pitch):
    decibels, wet, layers = RECIPES[name]
    dry = band(layered(*layers(Foley(chance, pitch))), 28, 15000)
    return trimmed(levelled(in_room(chance, dry, wet, 0.15 + 1.5 * wet), decibels))
