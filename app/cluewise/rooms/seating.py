"""Players coming, going and trading places."""

from cluewise.codenames.rules.game import Side
from cluewise.errors import BadInput, Conflict
from cluewise.rooms import log
from cluewise.rooms.room import Room
from cluewise.rooms.seats import MOST_GUESSERS, SIDE_NAMES, KeyHolder, Level, Place, Seat
from cluewise.text import fold, is_blank, tidy

# How many of those who were removed, or who saw a key, a room remembers.
_REMEMBERED = 50


def sit(room: Room, seat: Seat, now: float) -> Seat:
    """Seat a newcomer. Whoever asks again with the same token gets the seat that they have."""
    own = next((other for other in room.seats if other.token_hash == seat.token_hash), None)
    if own and not own.is_bot:
        if own.place != seat.place:
            raise Conflict(f"You are {own.place}. Leave that seat first.", code="seated")
        return own
    _require_space(room, seat)
    if is_blank(tidy(seat.name)):
        raise BadInput("The name is blank. Type what the others call you.", field="name")
    if seat.is_shared and seat.place.holds_key:
        raise BadInput("A shared screen shows no key. Seat it as a guesser.", field="shared")
    room.seats_made += 1
    seat.id, seat.name, seat.seated_at = room.seats_made, tidy(seat.name), now
    room.seats.append(seat)
    room.removed = {id: held for id, held in room.removed.items() if held != seat.token_hash}
    announce(room, seat)
    return seat


def seat_bot(room: Room, place: Place, level: Level, now: float) -> Seat:
    return sit(room, Seat(place=place, name="Bot", token_hash=None, level=level), now)


def set_level(room: Room, bot: Seat, level: Level) -> None:
    if not bot.is_bot:
        raise BadInput(f"{bot.name} is a person. Only a bot has a level.", field="level")
    bot.level = level
    room.record(log.note(f"The host set the bot that is {bot.place} to {level}."))


def leave(room: Room, seat: Seat, *, is_removed: bool = False) -> None:
    room.seats = [other for other in room.seats if other is not seat]
    if seat.place.holds_key:
        room.appeal = None
    if is_removed and seat.token_hash:
        room.removed = dict([*room.removed.items(), (seat.id, seat.token_hash)][-_REMEMBERED:])
    how = "was removed by the host from" if is_removed else "left"
    room.record(log.seated(seat, f"{how} the seat of {seat.place}"))


def announce(room: Room, seat: Seat) -> None:
    what = f"sat down as {seat.place}"
    if knows_answers(room, seat):
        key = "the other side’s key" if seat.place.holds_key else "the key"
        what += f", after seeing {key}"
    elif seat.place.holds_key:
        what += ", and saw the key"
    room.record(log.seated(seat, what))
    holder = KeyHolder(name=seat.name, token_hash=seat.token_hash, team=seat.place.team)
    if seat.place.holds_key and not seat.is_bot and holder not in room.key_holders:
        room.key_holders = [*room.key_holders, holder][-_REMEMBERED:]


def knows_answers(room: Room, seat: Seat) -> bool:
    """Whether a person who guesses has seen the key that judges them, by their token or name."""
    if seat.is_bot or seat.place.role == "spymaster":
        return False
    # A namesake who still holds the key is somebody else.
    seated = {
        other.token_hash for other in room.seats if other.place.holds_key and not other.is_bot
    }
    return any(
        holder.token_hash == seat.token_hash
        or (fold(holder.name) == fold(seat.name) and holder.token_hash not in seated)
        for holder in room.key_holders
        if seat.place.role or holder.team != seat.place.team
    )


def swap_roles(room: Room) -> None:
    """In each team the spymaster trades places with the guesser who has waited longest."""
    for team in dict.fromkeys([seat.place.team for seat in room.seats if seat.place.role]):
        if reason := _swap(room, team):
            room.record(log.note(f"{SIDE_NAMES[team]} {reason}."))


def _swap(room: Room, team: Side) -> str | None:
    """What the team must be told, if it is not a plain swap."""
    mates = [seat for seat in room.seats if seat.place.team == team]
    spymaster = next((seat for seat in mates if seat.place.holds_key), None)
    guessers = [seat for seat in mates if seat is not spymaster]
    heir = next((seat for seat in guessers if not seat.is_shared), None)
    if spymaster is None or not guessers:
        return "keeps its roles, because it has an empty seat"
    if heir is None:
        return "keeps its roles, because a shared screen cannot hold the key"
    spymaster.place, heir.place = heir.place, spymaster.place
    room.seats.remove(spymaster)
    if spymaster.is_bot and len(guessers) > 1:
        return "plays on without its bot, which cannot share the guessing with people"
    room.seats.append(spymaster)
    return None


def _require_space(room: Room, seat: Seat) -> None:
    """Only people who guess share a place."""
    there = [other for other in room.seats if other.place == seat.place]
    if there and (seat.place.holds_key or there[0].is_bot or seat.is_bot):
        raise Conflict(
            f"{there[0].name} is {seat.place}. Take another seat, or ask the host to free it.",
            code="seat_taken",
        )
    if len(there) >= MOST_GUESSERS:
        raise Conflict(
            f"A team has at most {MOST_GUESSERS} guessers. Join the other team, or watch.",
            code="seat_taken",
        )
