"""What a director can change once the room is seated. Each change gives the ways to make it, the gentlest first."""

import itertools
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from . import repairs
from .draws import Dealer, check_enough
from .errors import Refusal
from .limits import check_rounds
from .lineup import Attendee, Lineup, Play, spoiled_game
from .names import listed
from .seating import Movement

_FEWEST_CARDS = "Change the fewest cards"
_BY_THE_RULE = {
    Movement.COMPASS: "Keep to the compass",
    Movement.WINNERS_MOVE: "Move everyone again by the results",
    Movement.CHART: "Leave the chart for a fair rotation",
}


@dataclass(frozen=True)
class Person:
    """A member, or a newcomer with no id yet."""

    name: str
    player_id: int | None = None


@dataclass(frozen=True)
class Proposal:
    text: str  # for the journal
    after: Lineup
    title: str = ""  # what sets it apart from other ways to make the change
    # For a correction of who sat where: the games and tables whose scores go to other players.
    corrects: frozenset[tuple[int, int]] | None = None


def open_games(lineup: Lineup, play: Play) -> range:
    """The games from which people can come and go."""
    if lineup.movement is Movement.NO_SEATING:
        return range(1, lineup.games + 1)
    if lineup.movement is Movement.WINNERS_MOVE:
        seated = len(lineup.rounds)
        return range(max(play.begun + 1, seated), min(seated + 1, lineup.games) + 1)
    return range(play.begun + 1, len(lineup.rounds) + 1)


def usual_game(lineup: Lineup, play: Play) -> int | None:
    """The game to offer. One with no score may well be in play, so this is the one after it, if there is one."""
    games = open_games(lineup, play)
    game = max(play.current + 1, games.start)
    return game if game in games else None


def arrive(dealer: Dealer, game: int, people: Sequence[Person], *, ranked: bool = True) -> list[Proposal]:
    lineup = dealer.lineup
    _check_open(dealer, game)
    if not people:
        raise Refusal("Choose who has arrived, or type their name.")
    to_the_end = lineup.playing_from(lineup.games) & lineup.playing_from(game)
    if lineup.rounds[game - 1 :]:
        to_the_end &= set(lineup.rounds[game - 1].players)
    arrivals = _joining(lineup, people, game, ranked, to_the_end)
    if lineup.movement is Movement.FIXED_PARTNERS:
        arrivals = _as_a_pair(lineup, arrivals)
    verb = "join" if ranked else "fill a seat, unranked,"
    if len(arrivals) == 1:
        verb = "joins" if ranked else "fills a seat, unranked,"
    dealer = replace(dealer, lineup=lineup.with_attendees(arrivals))
    return _ways(dealer, f"{listed(arrivals)} {verb} from game {game}", game, [each.number for each in arrivals], ())


def leave(dealer: Dealer, game: int, numbers: Collection[int]) -> list[Proposal]:
    """With fixed partners, a pair leaves together."""
    lineup = dealer.lineup
    _check_open(dealer, game)
    if not numbers:
        raise Refusal("Choose who is leaving.")
    pairs = {_leaving(dealer, number, game).pair for number in numbers} - {None}
    playing = lineup.playing_from(game)
    going = [n for n in sorted(playing) if n in numbers or lineup.by_number[n].pair in pairs]
    leavers = [_leaving(dealer, number, game) for number in going]
    if lineup.movement is Movement.WINNERS_MOVE:
        check_enough(len(playing) - len(going), game)
    text = f"{listed(leavers)} {'leaves' if len(going) == 1 else 'leave'} before game {game}"
    return _ways(replace(dealer, lineup=lineup.with_attendees(leavers)), text, game, (), going)


def substitute(dealer: Dealer, game: int, number: int, person: Person, *, ranked: bool = True) -> list[Proposal]:
    lineup = dealer.lineup
    _check_open(dealer, game)
    leaver = _leaving(dealer, number, game)
    [new] = _joining(lineup, [person], game, ranked, lineup.playing_from(game))
    if new.number not in lineup.seated:
        new = replace(new, pair=leaver.pair, replaces=None if leaver.replaces == new.number else number)
    elif new.pair != leaver.pair:
        raise Refusal(f"{new.name} has played in another pair tonight, so cannot join this one.")
    new = replace(new, last_round=lineup.by_number[number].last_round)
    after = lineup.with_attendees([leaver, new])
    if number in lineup.seated_from(game):
        after = after.with_rounds(repairs.substitute(lineup.rounds, game - 1, number, new.number))
    return [Proposal(f"{new} takes over from {leaver} in game {game}{'' if new.ranked else ', unranked'}", after)]


def take_place(dealer: Dealer, game: int, number: int, person: Person) -> list[Proposal]:
    """One arrives as another leaves. Taking over the leaver's seats changes the fewest cards."""
    [taken] = substitute(dealer, game, number, person)
    if not dealer.lineup.seated_ahead:
        return [taken]
    afresh = _replanned(replace(dealer, lineup=taken.after), taken.text, game, (), ())
    return [taken] if afresh.after.rounds == taken.after.rounds else [replace(taken, title=_FEWEST_CARDS), afresh]


def swap(dealer: Dealer, game: int, one: int, other: int) -> list[Proposal]:
    """Two players change places in one game, played or not. One who was not in it at all takes the other's place."""
    lineup, play = dealer.lineup, dealer.play
    if not 1 <= game <= len(lineup.rounds) or not (round_ := lineup.rounds[game - 1]).tables:
        raise Refusal(f"Game {game} has no seating.")
    if one == other:
        raise Refusal("Choose two different players to swap.")
    first, second = sorted((_entered(lineup, n) for n in (one, other)), key=lambda a: a.number not in round_.players)
    if first.number not in round_.players:
        raise Refusal(f"Neither {first.name} nor {second.name} is in game {game}.")
    moves = {one: other, other: one}
    text, after = f"{first} and {second} swap places in game {game}", lineup
    if second.number not in round_.players:
        if first.pair != second.pair:
            raise Refusal(f"{second.name} is not in game {game}, nor in the same pair as {first.name}.")
        text = f"{second} takes the place of {first} in game {game} only"
        after = lineup.with_attendees([_also_here_for(lineup, second, game)])
    elif first.pair != second.pair:
        ours, theirs = (_partner(lineup, each, round_.players) for each in (first, second))
        moves |= {ours: theirs, theirs: ours}
        text = f"The pairs of {first} and {second} swap places in game {game}"
    swapped = repairs.renumbered(round_, moves)
    after = after.with_rounds([*lineup.rounds[: game - 1], swapped, *lineup.rounds[game:]])
    if after.rounds == lineup.rounds:
        raise Refusal(f"{first.name} and {second.name} both sit out game {game}, so there is nothing to swap.")
    tables = {(game, number) for number, table in enumerate(round_.tables, 1) if not moves.keys().isdisjoint(table)}
    if spoiled_game(lineup, after, play, tables):
        who = listed(lineup.names[player] for player in moves if (game, player) in play.carded)
        raise Refusal(f"The card of {who} has a score for game {game}. Take that off first if they did not play it.")
    return [Proposal(text, after, corrects=play.scored & tables)]


def add_game(dealer: Dealer, game: int | None = None) -> list[Proposal]:
    """With a `game`, planning again from there is offered too."""
    lineup = dealer.lineup
    last = lineup.games + 1
    check_rounds(last)
    text, longer = f"Game {last} is added", replace(lineup, games=last)
    if not lineup.seated_ahead or not lineup.rounds or dealer.play.begun > len(lineup.rounds):
        return [Proposal(text, longer)]
    present = [player for player in sorted(lineup.rounds[-1].players) if lineup.by_number[player].is_here_for(last)]
    check_enough(len(present), last)
    # An event file can plan more games than it seats.
    while len(dealer.lineup.rounds) < last:
        dealer = replace(dealer, lineup=longer.with_rounds(dealer.one_more(present)))
    ways = [Proposal(text, dealer.lineup, "Keep the printed games")]
    if game is not None and lineup.movement in (Movement.ROTATION, Movement.FIXED_PARTNERS):
        _check_open(dealer, game)
        ways.append(_replanned(dealer, text, game, (), ()))
    return ways


def end_after(dealer: Dealer, last: int) -> list[Proposal]:
    lineup = dealer.lineup
    if last < 1:
        raise Refusal("A night needs at least one game.")
    if last >= lineup.games:
        raise Refusal(f"The night already ends with game {lineup.games}.")
    if last < dealer.play.begun:
        raise Refusal(f"Game {dealer.play.begun} already has a score or a ruling, so it cannot be dropped.")
    after = replace(lineup, games=last).with_rounds(lineup.rounds[:last])
    return [Proposal(f"The night ends after game {last}, instead of game {lineup.games}", after)]


def _ways(dealer: Dealer, text: str, game: int, joining: Collection[int], going: Collection[int]) -> list[Proposal]:
    lineup = dealer.lineup
    if game > len(lineup.rounds):
        return [Proposal(text, lineup)]
    title = _FEWEST_CARDS if lineup.seated_ahead else "Move the fewest players"
    ways = [Proposal(text, dealer.reseat(dealer.repair, game, joining, going), title)]
    if lineup.seated_ahead or game == 1 or None not in dealer.play.winners[game - 2]:
        ways.append(_replanned(dealer, text, game, joining, going))
    if ways[0].after.rounds == ways[-1].after.rounds:
        return ways[:1]
    upset = [len(repairs.changed_cards(lineup.rounds, way.after.rounds)) for way in ways]
    # In the compass, the rule itself can be the smaller change.
    return ways[1:] if upset[1] < upset[0] else ways


def _replanned(dealer: Dealer, text: str, game: int, joining: Collection[int], going: Collection[int]) -> Proposal:
    after = dealer.reseat(dealer.replan, game, joining, going)
    if after.seated_ahead:
        # A new draw mark tells the new cards from the old.
        after = replace(after, draw=after.draw + 1, numbered_cards=False)
    title = _BY_THE_RULE.get(after.movement, "Plan the rest afresh")
    return Proposal(f"{text}, with new seating from game {game}", after, title)


def _check_open(dealer: Dealer, game: int) -> None:
    if game not in open_games(dealer.lineup, dealer.play):
        why = "has begun" if 1 <= game <= max(dealer.play.begun, len(dealer.lineup.rounds)) else "is not seated"
        raise Refusal(f"Game {game} {why}, so the change cannot start there.")


def _entered(lineup: Lineup, number: int) -> Attendee:
    if number not in lineup.by_number:
        raise Refusal(f"Nobody has card {number}.")
    return lineup.by_number[number]


def _leaving(dealer: Dealer, number: int, game: int) -> Attendee:
    leaver = _entered(dealer.lineup, number)
    if number not in dealer.lineup.playing_from(game):
        raise Refusal(f"{leaver.name} has no games from game {game} on.")
    if later := [scored for scored, player in dealer.play.carded if player == number and scored >= game]:
        raise Refusal(f"The card of {leaver.name} has a score for game {max(later)}, so they left after that.")
    return replace(leaver, last_round=game - 1)


def _joining(
    lineup: Lineup, people: Sequence[Person], game: int, ranked: bool, busy: Collection[int]
) -> list[Attendee]:
    """Someone who left and has come back keeps their number and their scores."""
    entered = {each.player_id: each for each in lineup.attendees if each.player_id}
    free = (number for number in itertools.count(1) if number not in lineup.by_number)
    joining = []
    for person in dict.fromkeys(people):
        old = entered.get(person.player_id) if person.player_id else None
        if old is None:
            joining.append(Attendee(next(free), person.name, person.player_id, ranked, first_round=game))
        elif old.number in busy:
            raise Refusal(f"{old.name} is already playing.")
        elif old.number in lineup.seated or not lineup.rounds:
            joining.append(replace(old, first_round=min(old.first_round, game), last_round=None))
        else:
            joining.append(replace(old, ranked=old.ranked and ranked, first_round=game, last_round=None))
    return joining


def _as_a_pair(lineup: Lineup, arrivals: list[Attendee]) -> list[Attendee]:
    if len(arrivals) != 2:
        raise Refusal("With fixed partners, players join one pair at a time. Choose both partners.")
    if back := [each for each in arrivals if each.number in lineup.seated]:
        if arrivals[0].pair != arrivals[1].pair:
            raise Refusal(f"{back[0].name} has played in another pair tonight, and can only come back with that one.")
        return arrivals
    pair = 1 + max(each.pair or 0 for each in lineup.attendees)
    return [replace(each, pair=pair, replaces=None) for each in arrivals]


def _partner(lineup: Lineup, player: Attendee, among: Sequence[int]) -> int:
    for number in among:
        if number != player.number and player.pair is not None and lineup.by_number[number].pair == player.pair:
            return number
    raise Refusal(f"{player.name} has no partner in that game.")


def _also_here_for(lineup: Lineup, player: Attendee, game: int) -> Attendee:
    if player in lineup.waiting:
        return replace(player, first_round=game, last_round=game)
    last = None if player.last_round is None else max(player.last_round, game)
    return replace(player, first_round=min(player.first_round, game), last_round=last)
