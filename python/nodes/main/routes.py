from nodes.support.routing import Kind, Route

ROUTES = (Route("pause", "run/pause", Kind.OVERLAY), Route("fault", "main/fault", Kind.OVERLAY, over="title"))
