"""The Lab's adjustable numbers. data/lab.yaml sets each, and `stat` effects change them."""

from pydantic import Field

from pour_decisions.content.schema import Model

MOST_HELD = 24


class Stats(Model):
    """A change that would take a stat beyond its field's limits stops there."""

    hand_size: int = Field(ge=1, le=8)
    pours: int = Field(ge=1, le=99)
    swaps: int = Field(ge=0, le=99)
    slots: int = Field(ge=1, le=MOST_HELD, description="Catalysts that can be held.")
    mod_slots: int = Field(ge=0, le=MOST_HELD, description="Beaker modifications that can be fitted.")
    amount_percent: int = Field(ge=1, le=10_000, description="How much of its amount a vial pours.")
    stream_width: int = Field(ge=1, le=16)
    max_angle: int = Field(ge=0, le=60)
    extra_pieces: int = Field(ge=-3, le=3, description="Pieces added to each furnished beaker.")
    keep_beaker: int = Field(ge=0, le=1, description="1 keeps the beaker's contents across rounds.")
    score_preview: int = Field(ge=0, le=1, description="1 shows a pour's score before it is made.")

    base_mult: int = Field(ge=1)
    variety_mult: int = Field(ge=0, description="Mult for each family after the first.")
    depth_mult: int = Field(ge=0, description="Mult for each step of the chain after the first.")
    target_percent: int = Field(ge=1)
    steep_curve: int = Field(ge=0, le=1, description="1 uses each ante's steep target.")
    bosses: int = Field(ge=1, le=3, description="Rules that a boss round rewrites.")

    starting_money: int = Field(ge=0)
    extra_reward: int = Field(ge=0)
    pour_pay: int = Field(ge=0, description="Paid for each unused pour.")
    interest_step: int = Field(ge=1, description="Money held for each $1 of interest.")
    interest_cap: int = Field(ge=0)

    shop_objects: int = Field(ge=1, le=20)
    pack_choices: int = Field(ge=1, le=20)
    price_percent: int = Field(ge=1)
    sell_percent: int = Field(ge=0, le=100)
    reroll_cost: int = Field(ge=0)
    reroll_step: int = Field(ge=1)
    free_rerolls: int = Field(ge=0)
    removal_cost: int = Field(ge=0)
    rare_percent: int = Field(ge=0, description="Scales the chance of a rare object.")
    modifier_chance: int = Field(ge=0, le=100, description="Percent of a pack's vials that come modified.")


def clamp_stat(name: str, value: int) -> int:
    for limit in Stats.model_fields[name].metadata:
        value = max(value, getattr(limit, "ge", value))
        value = min(value, getattr(limit, "le", value))
    return value
