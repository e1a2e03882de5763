"""Eight loops of eight bars. All are in modes of D, so that any may fade into any other."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from scipy import signal

from .synth import BELL, RATE, REED, STRING, WOOD
from .synth import echoes, glide, hertz, layered, noise, shaped, struck

CHORDS = {
    "Dm": (50, 53, 57), "Eb": (51, 55, 58), "F": (53, 57, 60), "G": (43, 47, 50), "Gm": (43, 46, 50),
    "A": (45, 49, 52), "Am": (45, 48, 52), "Bb": (46, 50, 53), "C": (48, 52, 55),
}  # fmt: skip
PITCHES = {"C": 0, "C#": 1, "D": 2, "Eb": 3, "E": 4, "F": 5, "G": 7, "A": 9, "Bb": 10, "B": 11}


@cache
def harp(note, seconds):
    return struck(seconds + 1.2, hertz(note), STRING)


@cache
def bell(note, seconds):
    return struck(seconds + 2, hertz(note), BELL)


@cache
def marimba(note, seconds):
    return struck(seconds + 0.4, hertz(note), WOOD)


@cache
def flute(note, seconds):
    return 0.6 * shaped(glide(seconds + 0.2, hertz(note), None, (1, 0.25, 0.12), 0.004), 0.09, 1.8)


def ensemble(note, seconds, partials):
    return sum(glide(seconds, hertz(note + detune), None, partials) for detune in (-0.06, 0, 0.07)) / 3


@cache
def horn(note, seconds):
    return 0.8 * shaped(ensemble(note, seconds + 0.1, REED[:8]), 0.045, 1.3)


@cache
def spiccato(note, seconds):
    return shaped(ensemble(note, seconds + 0.08, REED), 0.008, 3.5)


@cache
def pad(note, seconds):
    samples = ensemble(note, seconds * 1.5, (1, 0.4, 0.2, 0.08))
    return samples * np.sin(np.linspace(0, np.pi, len(samples))) ** 1.5


@dataclass
class Piece:
    tempo: int
    chords: str  # one to a bar
    lead: object
    tune: str  # bars between strokes, each of evenly spaced notes; a dash holds and a dot rests
    accompanist: object
    figure: str  # a bar of the chord's notes, counted upward from its root
    drums: str = ""  # a bar of K great drum, t tom, s snare and h shaker
    decibels: int = -27


PIECES = {
    "dusk": Piece(72, "Dm Bb F C Dm Bb Gm Am", flute,
                  "A4 - D5 E5|F5 - - D5|C5 - A4 C5|G4 - - .|A4 - D5 E5|F5 - G5 F5|D5 - Bb4 D5|E5 - - .", harp, "0234.32."),
    "forest": Piece(84, "Dm G Dm C F G Am Am", flute,
                    "D5 - F5 A5|B5 - G5 -|A5 - - .|. G5 E5 C5|F5 - A5 C6|B5 - G5 D5|E5 - - -|. . . .", marimba, "0.24.352", "..h...hh"),
    "cavern": Piece(60, "Dm Dm Bb Bb Gm Eb Dm Am", bell,
                    "A5 . . D6|. . E5 .|F5 . . .|. D5 A5 .|Bb5 . . D5|. G5 . .|F5 . E5 D5|. . A4 .", marimba, "0....5..", "", -29),
    "ruins": Piece(66, "Dm Am Bb F Gm Dm Bb A", bell,
                   "F5 - E5 D5|E5 - A4 -|D5 - C5 Bb4|C5 - - .|Bb4 D5 G5 -|F5 - D5 A4|Bb4 - D5 F5|E5 - C#5 -", harp, "02324.2."),
    "keep": Piece(64, "Dm Eb Dm Bb Gm Eb A A", horn,
                  "D4 - - -|Eb4 - G4 -|F4 - D4 -|. . . .|G4 - Bb4 -|G4 - Eb4 -|E4 - C#4 -|. . . .", harp, "0..0..2.", "K..t...."),
    "dread": Piece(96, "Dm Dm Eb Dm Bb Gm Eb A", horn,
                   "D4 - - A4|F4 - E4 D4|Eb4 - G4 Bb4|A4 - - .|Bb4 - - D5|Bb4 - A4 G4|G4 - Eb4 G4|A4 - C#4 -", spiccato, "00200210", "K..tK.s.", -22),
    "fury": Piece(132, "Dm Dm Bb C Dm F Gm A", horn,
                  "D5 - - A4 D5 - E5 F5|E5 - D5 - A4 - - -|Bb4 - - F4 Bb4 - C5 D5|E5 - C5 - G4 - - -|"
                  "D5 - - A4 D5 - F5 G5|A5 - F5 - C5 - - -|G5 - - F5 D5 - Bb4 -|C#5 - E5 - A5 - - -",
                  spiccato, "0.000.200.003.21", "K.hKs.h.K.Khs.tt", -21),
    "desperation": Piece(160, "Dm Eb Dm Eb Gm Bb Eb A", horn,
                         "A5 - F5 D5 A5 - F5 D5|Bb5 - G5 Eb5 Bb5 - A5 G5|A5 - F5 D5 D6 - - -|Bb5 A5 G5 F5 Eb5 - - -|"
                         "G5 - Bb5 - D6 - Bb5 G5|F5 - Bb5 - D6 - C6 Bb5|G5 - Eb5 - Bb5 - G5 -|A5 - E5 - C#5 - A4 -",
                         spiccato, "0230230230234321", "KhhKshKhKhhKshst", -20),
}  # fmt: skip


def kit(chance):
    def drum(seconds, start, end):
        return layered(shaped(np.tanh(1.5 * glide(seconds, start, end))), 0.5 * shaped(noise(chance, 0.07, 200, 2500)))

    return {
        "K": 0.8 * drum(0.45, 95, 42),
        "t": 0.45 * drum(0.3, 150, 90),
        "s": layered(0.3 * drum(0.12, 220, 170), 0.7 * shaped(noise(chance, 0.22, 900, 7000))),
        "h": 0.14 * shaped(noise(chance, 0.07, 5000, 11000), 0.008),
    }


def melody(tune):
    """Each note's start and length in bars, and its pitch."""
    notes = []
    for bar, written in enumerate(tune.split("|")):
        words = written.split()
        for index, word in enumerate(words):
            if word == "-":
                notes[-1][1] += 1 / len(words)
            elif word != ".":
                notes.append([bar + index / len(words), 1 / len(words), PITCHES[word[:-1]] + 12 * int(word[-1]) + 12])
    return notes


def parts(chance, piece, bar):
    """Everything that is played: when in bars, what, and how far to the right from 0 to 1."""
    drums = kit(chance)
    for start, length, note in melody(piece.tune):
        yield start, 0.42 * piece.lead(note, length * bar), 0.55
    for number, name in enumerate(piece.chords.split()):
        chord = CHORDS[name]
        yield number - 0.15, 0.26 * pad(chord[0] - 12, bar), 0.5
        for voice, note in enumerate(chord):
            yield number - 0.2, 0.11 * pad(note + 12, bar), 0.15 + 0.35 * voice
        for step, degree in enumerate(piece.figure):
            if degree != ".":
                note = chord[int(degree) % 3] + 12 * (int(degree) // 3)
                played = piece.accompanist(note, bar / len(piece.figure))
                yield number + step / len(piece.figure), chance.uniform(0.2, 0.3) * played, 0.3
        for step, stroke in enumerate(piece.drums):
            if stroke != ".":
                yield number + step / len(piece.drums), 0.7 * drums[stroke], 0.7 if stroke == "h" else 0.5


def loop(chance, name):
    """In stereo. Whatever rings on past the end comes in at the start, so there is no seam."""
    piece = PIECES[name]
    bar = 240 / piece.tempo
    length = round(len(piece.chords.split()) * bar * RATE)
    sides = np.zeros((2, 3 * length))
    for start, samples, right in parts(chance, piece, bar):
        first = round(start * bar * RATE) % length
        sides[:, first : first + len(samples)] += np.outer(np.sqrt([1 - right, right]), samples)
    wet, seconds = (0.3, 1.6) if piece.tempo > 90 else (0.65, 3.2)
    for side in sides:
        tail = signal.oaconvolve(np.trim_zeros(side, "b"), echoes(chance, seconds))
        side[: len(tail)] += wet * tail
    folded = sides.reshape(2, 3, length).sum(axis=1)
    return (folded * 10 ** (piece.decibels / 20) / np.sqrt(np.mean(folded**2))).T
