from nodes.support.routing import Kind, Route

# The values of circuit.state.Phase, bar the last. Importing it would load the mode's rules at every start.
DECISIONS = (
    *("turn", "branch", "land", "card_buy", "card_give", "magic_stone", "magic", "base"),
    *("invader_item", "defender_item", "pour", "debt", "discard"),
)
ROUTES = (Route("circuit_board", "circuit/play", Kind.PHASE, mode="circuit", phases=DECISIONS, music="circuit"),)
