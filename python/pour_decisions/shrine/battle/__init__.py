"""The real-time defence. A `plan.Plan` goes into a `battle.Battle`, which takes `orders` and steps in fixed ticks."""
