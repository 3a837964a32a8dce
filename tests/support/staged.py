"""Making a host deal a chosen position instead of a random game."""

from shaguan.core.files import Fields, parse_toml
from shaguan.core.hero_kill.modes.identity import Identity
from shaguan.core.hero_kill.scenes.layout import lay_out


def dealing(scene):
    """A stand-in for `Identity.deal`. People take the first seats, in the order they came."""

    def deal(mode: Identity, values, entrants, seed):
        return lay_out(mode, Fields(parse_toml(scene), ""))

    return deal


CROWDED = """
[[seat]]
hero = "cao_cao"
role = "lord"
max_hp = 5
hp = 4
equipment = ["reed_spear", "jade_ruyi", "defence_horse", "attack_horse"]
hand = [
  "slash S7", "dodge H2", "medicine H3", "duel SA", "dismantle S3", "snatch C3", "windfall H7",
  "harvest D3", "borrowed_blade SQ", "nullify SK", "prison C6", "bomb CA", "tiger_tally HA",
  "coiled_dragon_staff C5", "arrow_volley DA", "beacon_fire CK", "recuperate DA", "slash H10",
  "dragon_scale_sabre C2", "wolf_tooth_mace HQ",
]
""" + "".join(
    f"""
[[seat]]
hero = "{hero}"
role = "{role}"
deal = 3
{extra}
"""
    for hero, role, extra in [
        ("yue_fei", "rebel", 'equipment = ["overlord_bow", "jade_ruyi"]\ndelayed = ["prison"]'),
        ("xi_shi", "rebel", "hp = 1"),
        ("qin_qiong", "loyalist", "marks = { guarding = 1 }"),
        (
            "zhao_kuangyin",
            "rebel",
            'equipment = ["bolang_hammer", "jade_ruyi", "defence_horse", "attack_horse"]\n'
            'delayed = ["prison", "bomb"]',
        ),
        ("chen_yuanyuan", "loyalist", "chained = true"),
        ("shi_qian", "renegade", ""),
        ("lu_zhishen", "rebel", "hp = 2"),
        ("li_shishi", "loyalist", ""),
        ("xiang_yu", "rebel", 'equipment = ["fish_gut_sword"]'),
    ]
)


def table(*hands):
    """A lord and rebels with no heroes, holding these cards."""
    roles = ["lord", *["rebel"] * (len(hands) - 1)]
    seats = [
        f'{{ role = "{role}", hand = {hand} }}' for role, hand in zip(roles, hands, strict=True)
    ]
    return f"seat = [{', '.join(seats)}]"
