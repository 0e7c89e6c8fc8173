"""The Shrine's screens, except the field."""

from nodes.support.routing import Kind, Route

_MUSIC = "shrine_build"
_OVER_THE_FIELD = ("troops", "weakening", "timeline", "skills", "report", "pause")

ROUTES = (
    Route("shrine", "shrine_menus/front", Kind.MENU, mode="shrine", music=_MUSIC),
    Route("shrine_upgrades", "shrine_menus/upgrades", Kind.MENU, back="shrine", mode="shrine", music=_MUSIC),
    Route("shrine_history", "archive/history", Kind.MENU, back="shrine", mode="shrine", music=_MUSIC),
    Route("shrine_guide", "shrine_menus/guide", Kind.OVERLAY, over="shrine", mode="shrine"),
    *(
        Route(f"shrine_{name}", f"shrine_menus/{name}", Kind.OVERLAY, over="shrine_field", mode="shrine")
        for name in _OVER_THE_FIELD
    ),
    *(
        Route(f"shrine_{end}", "shrine_menus/ending", Kind.PHASE, mode="shrine", phases=(end,), music=_MUSIC)
        for end in ("victory", "defeat")
    ),
)
