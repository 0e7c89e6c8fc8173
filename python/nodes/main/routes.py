"""Every screen's scene, and which screen shows each phase of a game."""

SCREENS = {
    "round": "lab/round",
    **{
        name: f"run/{name}" for name in ("title", "new_run", "preview", "cash_out", "shop", "pack", "victory", "defeat")
    },
}
OVERLAYS = {name: f"run/{name}" for name in ("deck", "pause")}
MENUS = ("title", "new_run")

_SCREEN_OF_PHASE = {"pouring": "round", "retired": "victory"}


def screen_for(phase: str) -> str:
    return _SCREEN_OF_PHASE.get(phase, str(phase))
