"""What happens in shops: purchases, rerolls and dry spells."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby

from pour_decisions.balance.estimates import Rate, Spread
from pour_decisions.balance.lab.aims import Aims
from pour_decisions.balance.results import Chart, Column, Figure, Table
from pour_decisions.balance.study import Notes

_COUNTS = {"money": "Money on entering", "purchases": "Purchases", "rerolls": "Rerolls", "removals": "Removals"}
_LARGEST_ROW = 5


class ShopSummary:
    def __init__(self, aims: Aims) -> None:
        self._spell = aims.dry_spell_shops
        self._overall: dict[str, Rate] = defaultdict(Rate)
        self._by_ante: dict[int, dict[str, Rate]] = defaultdict(lambda: defaultdict(Rate))
        self._by_count = [{"purchases": Rate(), "rerolls": Rate()} for _ in range(_LARGEST_ROW + 1)]
        self._rerolls, self._run_rerolls = Spread(), Spread()
        self._dry_runs, self._broke_runs = Rate(), Rate()

    def add(self, won: bool, notes: Notes) -> None:
        shops = notes["shops"]
        _add_shops(self._overall, shops)
        for ante, visited in groupby(shops, key=lambda shop: shop["ante"]):
            _add_shops(self._by_ante[ante], list(visited))
        for count, rates in enumerate(self._by_count):
            for key, rate in rates.items():
                rate.add(sum(min(shop[key], _LARGEST_ROW) == count for shop in shops), len(shops))
        for shop in shops:
            self._rerolls.add(shop["rerolls"])
        self._run_rerolls.add(sum(shop["rerolls"] for shop in shops))
        if len(shops) >= self._spell:
            self._dry_runs.add(self._has_spell(not shop["purchases"] for shop in shops))
            self._broke_runs.add(self._has_spell(shop["priced_out"] and not shop["purchases"] for shop in shops))

    def _has_spell(self, dry: Iterable[bool]) -> bool:
        return any(is_dry and len(list(shops)) >= self._spell for is_dry, shops in groupby(dry))

    def figures(self) -> dict[str, Figure]:
        overall, spell = self._overall, f"Runs with {self._spell} dry shops in a row"
        return {
            "purchases": Figure(label="Purchases a shop, mean", unit="number", estimate=overall["purchases"].mean()),
            "mean_rerolls": Figure(label="Rerolls a shop, mean", unit="number", estimate=overall["rerolls"].mean()),
            "rerolls": Figure(label="Rerolls a shop, median", unit="number", estimate=self._rerolls.median()),
            "run_rerolls": Figure(label="Rerolls a run, median", unit="number", estimate=self._run_rerolls.median()),
            "dry_shops": Figure(label="Dry shops (no purchase)", unit="share", estimate=overall["dry"].share()),
            "dry_spells": Figure(label=spell, unit="share", estimate=self._dry_runs.share()),
            "broke_spells": Figure(
                label=f"{spell}, for want of money", unit="share", estimate=self._broke_runs.share()
            ),
        }

    def tables(self) -> dict[str, Table]:
        return {
            "shops": Table(
                title="Shops",
                note="Means for one shop, by the ante that it stocks for.",
                heading="Ante",
                columns={key: Column(label=label) for key, label in _COUNTS.items()}
                | {"dry": Column(label="Dry", unit="share")},
                rows={
                    str(ante): {key: rates[key].mean() for key in _COUNTS} | {"dry": rates["dry"].share()}
                    for ante, rates in sorted(self._by_ante.items())
                },
            ),
            "shop_counts": Table(
                title="Purchases and rerolls",
                note="The share of shops with so many of each.",
                heading="Count",
                columns={key: Column(label=_COUNTS[key], unit="share") for key in ("purchases", "rerolls")},
                rows={
                    f"{count}{'+' if count == _LARGEST_ROW else ''}": {key: rate.share() for key, rate in rates.items()}
                    for count, rates in enumerate(self._by_count)
                },
                charts=[Chart(kind="bars", title="Purchases and rerolls in a shop", columns=["purchases", "rerolls"])],
            ),
        }


def _add_shops(rates: dict[str, Rate], shops: list[Notes]) -> None:
    for key in _COUNTS:
        rates[key].add(sum(shop[key] for shop in shops), len(shops))
    rates["dry"].add(sum(not shop["purchases"] for shop in shops), len(shops))
