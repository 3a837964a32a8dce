"""Using the settings panel as a player does."""


async def change_setting(reader, label, presses=1):
    """Opens the panel, moves the setting on, and closes the panel."""
    await reader.press("o")
    await reader.sees("▶ Language")
    await reader.chooses(label)
    await reader.press(*["enter"] * (presses - 1), "o")
    await reader.loses_sight_of(label)
