"""Oscillators, filters and rooms. A sound is an array of samples, and all chance comes from a seeded generator."""

import numpy as np
from scipy import signal

RATE = 44100


def clock(seconds):
    return np.arange(round(seconds * RATE)) / RATE


def hertz(note):
    """Of a MIDI note: 60 is middle C."""
    return 440 * 2 ** ((note - 69) / 12)


def shaped(samples, attack=0.002, decay=5):
    """Rises for `attack` seconds, falls by `decay` nepers, and ends in silence."""
    time = np.arange(len(samples)) / RATE
    fall = np.exp(-decay * np.maximum(time - attack, 0) / (time[-1] - attack))
    return samples * np.minimum(time / attack, 1) ** 2 * fall * np.minimum((time[-1] - time) / 0.015, 1)


def band(samples, low, high):
    return signal.sosfilt(signal.butter(2, [low, high], "bandpass", fs=RATE, output="sos"), samples)


def glide(seconds, start, end=None, partials=(1,), vibrato=0):
    """A note that slides from one frequency to another. `partials` are the strengths of its harmonics."""
    time = clock(seconds)
    pitch = start * ((end or start) / start) ** (time / seconds) * (1 + vibrato * np.sin(33 * time))
    phase = (2 * np.pi * np.cumsum(pitch) / RATE % (2 * np.pi)).astype(np.float32)
    return sum(level * np.sin(number * phase) for number, level in enumerate(partials, 1))


def noise(chance, seconds, low, high):
    samples = band(chance.standard_normal(len(clock(seconds))), low, high)
    return samples / np.abs(samples).max()


def whoosh(chance, seconds, start, end):
    """Noise whose colour slides from one frequency to another."""
    share = clock(seconds) / seconds
    return sum(
        noise(chance, seconds, 0.7 * centre, 1.4 * centre) * np.maximum(0, 1 - np.abs(4 * share - step))
        for step, centre in enumerate(np.geomspace(start, end, 5))
    )


def struck(seconds, pitch, modes):
    """Something hit or plucked. Each mode is a ratio to `pitch` and a strength, and the high ones die first."""
    return sum(
        level * shaped(glide(seconds, pitch * ratio), 0.002, 4 + 1.5 * ratio)
        for ratio, level in modes
        if pitch * ratio < 16000
    )


def flutter(samples, rate, depth):
    return samples * (1 - depth * np.sin(np.pi * rate * np.arange(len(samples)) / RATE) ** 2)


def layered(*layers):
    """Each layer is a sound, or (seconds of delay, sound)."""
    placed = [(round(one[0] * RATE), one[1]) if isinstance(one, tuple) else (0, one) for one in layers]
    total = np.zeros(max(start + len(samples) for start, samples in placed))
    for start, samples in placed:
        total[start : start + len(samples)] += samples
    return total


def echoes(chance, seconds):
    """A room's answer to a click, of unit energy. Its highs die first."""
    answer = layered(
        (0.015, shaped(noise(chance, seconds, 180, 2200), 0.01, 6)),
        (0.011, 0.5 * shaped(noise(chance, seconds / 2, 2200, 7000), 0.005, 6)),
    )
    return answer / np.sqrt(np.sum(answer**2))


def in_room(chance, samples, wet, seconds):
    return layered(samples, wet * signal.fftconvolve(samples, echoes(chance, seconds)))


def levelled(samples, decibels, peak=0.6):
    """Brings its loudest tenth of a second to `decibels` below full scale, unless that would pass `peak`."""
    energy = np.concatenate([[0], np.cumsum(np.pad(samples, (0, RATE // 10)) ** 2)])
    loudest = np.sqrt((energy[RATE // 10 :] - energy[: -RATE // 10]).max() / (RATE // 10))
    return samples * min(10 ** (decibels / 20) / loudest, peak / np.abs(samples).max())


def trimmed(samples, floor=0.002):
    """Without the tail that cannot be heard."""
    return shaped(samples[: np.flatnonzero(np.abs(samples) > floor)[-1] + 1], 0.0005, 0)


BELL = [(1, 1), (2, 0.35), (3.01, 0.2), (4.2, 0.12), (5.43, 0.06)]
METAL = [(1, 1), (1.47, 0.8), (2.09, 0.7), (2.56, 0.5), (3.9, 0.4), (5.4, 0.25)]
WOOD = [(1, 1), (3.93, 0.3), (9.2, 0.06)]
STRING = [(number, 1 / number**1.5) for number in range(1, 8)]
REED = [1 / number for number in range(1, 13)]
