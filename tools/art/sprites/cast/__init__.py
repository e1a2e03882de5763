"""One module a character, each with a FIGURE that is named after its sheet."""
