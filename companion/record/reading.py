"""Reads records, and refuses those that the rules or the box do not allow."""

from collections.abc import Sequence
from dataclasses import replace

from companion.record.errors import RecordError, on_line
from companion.record.grid import check_for_empty_cells, is_row, read_grid
from companion.record.headers import Headers
from companion.record.lines import Line, lines_in
from companion.record.moves import said, unnumbered
from companion.record.sheets import Sheet, sheets
from companion.record.text import decoded, numbered_lines
from companion.record.titles import move_or_title
from companion.record.words import COLOUR_NAMED, not_playing
from companion.rules.game import Game, Move
from companion.rules.pieces import TILES_IN_BOX, Tile
from companion.rules.setup import Setup, Tiles
from companion.rules.slips import Breach, Slip, slips
from companion.rules.squares import SIDE, Square
from companion.rules.turns import Tally, tally, to_move

SIZE_LIMIT = 64_000_000
"""In bytes: about 100,000 games."""
OR_IRREGULAR = "Mend it, or add the header 'irregular: yes' if it really was so"


def read_games(source: str | bytes, name: str = "record") -> list[Game]:
    """Every game in the text of a file, of which there is at least one.

    Raises RecordError, which calls the file `name`.
    """
    try:
        if len(source) > SIZE_LIMIT:
            raise RecordError(
                f"it is larger than {SIZE_LIMIT // 1_000_000} MB", "Split it between two games"
            )
        lines = lines_in(numbered_lines(decoded(source)))
        return [_game(sheet) for sheet in sheets(lines)]
    except RecordError as error:
        error.name = name
        raise


def parse_game(text: str) -> Game:
    """The game that `write_game` wrote. Raises RecordError."""
    return read_games(text)[0]


def _game(sheet: Sheet) -> Game:
    headers = Headers(sheet)
    game = headers.game()
    try:
        game = _played(game, headers, sheet.body)
    except RecordError as error:
        if sheet.body and sheet.body[0].key in COLOUR_NAMED and not sheet.body[-1].key:
            error.cure += f". If line {sheet.body[0].number} gives a name, put the name in quotes"
        raise
    if sheet.doubtful and not game.full:
        raise move_or_title(sheet.doubtful)
    return game


def _played(game: Game, headers: Headers, body: Sequence[Line]) -> Game:
    if body:
        check_for_empty_cells(body[0])
    if body and is_row(body[0]):
        laid = list(read_grid(body[:SIDE], game.setup.colours))
        game, rest = replace(game, ordered=False), list(body[SIDE:])
    else:
        lines = unnumbered(body)
        laid = _moves(lines, game.setup)
        rest = lines[len(laid) :]
    places = [number for number, _ in laid]
    game = _with_confirmed(game.with_moves(move for _, move in laid), headers)
    game = _with_turn(game, headers, places)
    if rest:
        game = _with_hand(game, headers, rest)
        places.append(rest[0].number)
    if not headers.irregular() and (found := slips(game)):
        raise RecordError(_cause(game, found[0]), OR_IRREGULAR, places[found[0].index])
    return game


def _moves(lines: Sequence[Line], setup: Setup) -> list[tuple[int, Move]]:
    """Each move with its line number, up to a tile in hand."""
    laid: list[tuple[int, Move]] = []
    taken: dict[Square, int] = {}
    count, players = Tally(setup), setup.colours
    for line in lines:
        try:  # Not `on_line`, which would cost a tenth of the time that a long file takes.
            colour, piece, square = said(line.words)
            if square is None:
                break
            if colour and colour not in players:
                raise not_playing(colour, players)
            if taken.setdefault(square, line.number) != line.number:
                raise RecordError(
                    f"{square} is already taken, on line {taken[square]}",
                    "A square holds one piece: mend one of the two lines",
                )
        except RecordError as error:
            error.line = line.number
            raise
        move = Move(colour or count.to_move, piece, square)
        count.add(move)
        laid.append((line.number, move))
    return laid


def _with_confirmed(game: Game, headers: Headers) -> Game:
    if not (squares := headers.confirmed()):
        return game
    if free := squares - game.board.keys():
        raise RecordError(
            f"{min(free)} is confirmed, but nothing lies there",
            "Take it off this line",
            headers.line_of("confirmed"),
        )
    return game.with_moves(replace(move, confirmed=move.square in squares) for move in game.moves)


def _with_turn(game: Game, headers: Headers, places: Sequence[int]) -> Game:
    if not (turn := headers.turn()):
        return game
    if places and places[0] < headers.line_of("turn") < places[-1]:
        raise RecordError(
            "'turn:' says who moves after the last move, but more moves follow",
            "Put it last. For a move out of turn, give its colour and add 'irregular: yes'",
            headers.line_of("turn"),
        )
    return game if game.full or turn is to_move(game) else replace(game, turn=turn)


def _with_hand(game: Game, headers: Headers, lines: Sequence[Line]) -> Game:
    with on_line(lines[0].number):
        if not (holder := to_move(game)):
            raise RecordError("the board is already full", "Remove the line, or put # before it")
        if not game.ordered and is_row(lines[0]):
            raise RecordError("the board has more than six rows", "Remove the row too many")
        colour, tile, square = said(lines[0].words)
        if square or not isinstance(tile, Tile):
            raise RecordError("a move follows the board", "Write it into its row instead")
        if len(lines) > 1:
            raise RecordError(
                f"the tile {tile} has no square", "Add it: only the last line may be a tile in hand"
            )
        if colour and colour is not holder:
            if colour not in game.setup.colours:
                raise not_playing(colour, game.setup.colours)
            if headers.turn() or not headers.irregular():
                raise RecordError(
                    f"it is {holder}'s turn, not {colour}'s",
                    f"Mend the colour, or write 'turn: {colour}' if it really was so",
                )
            game = replace(game, turn=colour)
    return replace(game, in_hand=tile)


def _cause(game: Game, slip: Slip) -> str:
    setup = game.setup
    if slip.index < len(game.moves):
        move = game.moves[slip.index]
        colour, piece = str(move.colour), move.piece
    else:
        colour, piece = str(to_move(game)), game.in_hand or Tile(None)
    match slip.breach, piece:
        case Breach.OUT_OF_TURN, _:
            return f"it is {tally(game.before(slip.index)).to_move}'s turn, not {colour}'s"
        case Breach.STONE_TOO_MANY, _:
            return f"{colour} has one stone too many: each player has {setup.stones_each}"
        case Breach.VALUE_TOO_MANY, Tile(int(value)):
            return f"this is one {piece} too many: the box holds {TILES_IN_BOX[value]}"
    holder = "each player is dealt" if setup.tiles is Tiles.DEALT else "the box holds"
    return f"this is one tile too many: {holder} {setup.tiles_in_reach}"
