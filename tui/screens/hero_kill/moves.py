"""Which events of Hero Kill move, and how."""

from shaguan.core.engine.phrase import Phrase, phrase
from shaguan.tui.panes.motion import Frame, blow, fall, flight, turned, turning


def frames_for(event: Phrase, before: Phrase | None) -> list[Frame]:
    args = event.args
    match event.key:
        case "log.used":
            return flight(
                phrase("ui.named_skill", skill=args["card"]), args["seat"], args["targets"]
            )
        case "log.invoked":
            return flight(
                phrase("ui.named_skill", skill=args["skill"]), args["seat"], args["targets"]
            )
        case "log.redirected":
            return flight(
                phrase("ui.named_skill", skill=args["card"]), args["source"], [args["target"]]
            )
        case "log.hurt" | "log.lost_hp":
            return blow(args["seat"], args["amount"])
        case "log.flipped" if args["cards"]:
            return turning(args["seat"], args["cards"][0], "")
        case "log.judged" if args["cards"]:
            is_up = before is not None and before.key in ("log.flipped", "log.replaced")
            verdict = "✓" if args["good"] else "✗"
            return (turned if is_up else turning)(args["seat"], args["cards"][0], verdict)
        case "log.died":
            return fall([args["seat"]])
    return []
