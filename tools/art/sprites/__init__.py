"""Draws and animates the characters. Points are complex numbers: y is up, the feet are at 0, a body is 100 high."""
