"""The gallery of heroes, skills and cards, and the forms that open from it."""
