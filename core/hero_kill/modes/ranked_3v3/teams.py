"""Who is on which team (R1, R2). Teams go by seat number, so changing places changes none."""

from shaguan.core.hero_kill.kit import Seat, Table

ROLES = COMMANDER, DEPUTY = "commander", "deputy"
TEAMS = RED, BLUE = "red_team", "blue_team"


def team_at(number: int, seats: int) -> str:
    return RED if number <= (seats + 1) // 2 else BLUE


def role_at(number: int, seats: int) -> str:
    """The commander sits in the middle of the team."""
    team = [one for one in range(1, seats + 1) if team_at(one, seats) == team_at(number, seats)]
    return COMMANDER if number == team[len(team) // 2] else DEPUTY


def team_of(seat: Seat) -> str:
    return team_at(seat.number, len(seat.table.seats))


def rival_of(team: str) -> str:
    return BLUE if team == RED else RED


def members(table: Table, team: str) -> list[Seat]:
    """The dead too."""
    return [seat for seat in table.seats if team_of(seat) == team]


def commander_of(table: Table, team: str) -> Seat:
    return next(seat for seat in members(table, team) if seat.role == COMMANDER)
