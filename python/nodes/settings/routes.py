from nodes.support.routing import Kind, Route

ROUTES = (
    Route("settings", "settings/settings", Kind.OVERLAY, over="title"),
    Route("keyboard", "settings/keyboard", Kind.OVERLAY, over="new_run"),
)
