from nodes.support.routing import Kind, Route

ROUTES = (
    Route("title", "run/title", Kind.MENU, back=None),
    Route("new_run", "run/new_run", Kind.MENU),
    *(Route(name, f"run/{name}", Kind.PHASE) for name in ("preview", "cash_out", "shop", "pack", "defeat")),
    Route("victory", "run/victory", Kind.PHASE, phases=("victory", "retired")),
    Route("confirm", "run/confirm", Kind.OVERLAY),
    Route("unlock", "run/unlock", Kind.OVERLAY, over="defeat"),
    Route("deck", "run/deck", Kind.OVERLAY),
)
