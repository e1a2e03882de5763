"""The backdrop of each biome. A biome's `layers()` yields a `Layer` for each picture, farthest first."""
