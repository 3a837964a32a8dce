"""The line-by-line mode: plain text out, typed lines in, and never an escape sequence."""
