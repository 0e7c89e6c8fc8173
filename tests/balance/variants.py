"""Scratch copies of data/, changed as a designer would change them."""

import shutil

import yaml

from pour_decisions.core.paths import default_data_dir


def edit(folder, name, change):
    path = folder / f"{name}.yaml"
    # Without YAML's guesses, or the key `on` would come back as `true`.
    document = yaml.load(path.read_text(encoding="utf-8"), Loader=yaml.BaseLoader)
    change(document)
    path.write_text(yaml.safe_dump(document, sort_keys=False), encoding="utf-8")


def catalyst(name, effect, rarity="common", price=4, archetype="fire"):
    labels = {"archetype": archetype, "role": "payoff", "rarity": rarity, "price": price, "pick_when": "Planted."}
    return {"id": name, **labels, "effects": [effect]}


OVERPOWERED = catalyst("planted_giant", {"do": "chips", "value": 100_000}, "uncommon", 5, "storm")
USELESS = catalyst("planted_dud", {"do": "chips", "value": 1, "if": "depth > 50"})
ORDINARY = catalyst("planted_plain", {"do": "chips", "value": 300})
WEAK = catalyst("planted_weak", {"do": "chips", "value": 200}, archetype="storm")


def copy_data(folder):
    return shutil.copytree(default_data_dir(), folder)


def small_data(folder, catalysts=(OVERPOWERED, USELESS, ORDINARY, WEAK), last_target=90_000):
    """Two antes of two rounds, one pour each, from few columns. Only the last round is hard."""
    copy_data(folder)

    def rules(lab):
        lab["stats"].update(hand_size=1, pours=1, swaps=0, max_angle=0, slots=1, shop_objects=2)
        lab["stats"].update(starting_money=4, reroll_cost=99, removal_cost=99)
        lab["margin"] = 40
        lab["rounds"] = [
            {"id": "small", "target_percent": 1, "reward": 3},
            {"id": "big", "target_percent": 100, "reward": 3},
        ]
        lab["antes"] = [{"target": 10, "steep_target": 20}, {"target": last_target, "steep_target": 3 * last_target}]
        lab["shop"]["shelf"] = {"catalyst": 1}
        lab["shop"]["rarities"][0]["weight"], lab["shop"]["rarities"][1]["weight"] = 95, 5

    def decks(file):
        file["decks"][0].update(vials={"sand": 4, "fire": 4}, effects=[{"do": "chips", "value": 1000}])

    def out_of_reach(name):
        return lambda file: file.update({name: [file[name][0] | {"price": 999}]})

    edit(folder, "lab", rules)
    edit(folder, "decks", decks)
    edit(folder, "vials", lambda file: [vial.update(amount=20) for vial in file["vials"]])
    edit(folder, "catalysts", lambda file: file.update(catalysts=list(catalysts)))
    edit(folder, "upgrades", out_of_reach("upgrades"))
    edit(folder, "packs", out_of_reach("packs"))
    edit(folder, "balance", lambda file: file.update(survival_percent=[80, 60], build_defining=[]))
    return folder
