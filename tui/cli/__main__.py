"""`python -m shaguan.tui.cli`, for where the `shaguan` script is not on the path."""

from shaguan.tui.cli.main import main

if __name__ == "__main__":
    main()
