from nodes.support.routing import Kind, Route

ROUTES = (Route("round", "lab/round", Kind.PHASE),)
