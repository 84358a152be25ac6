"""Working on a mission's objectives, and the terrain that its triggers change."""

from bot.api import Point, Text, say
from plugins.psyphase.map.pieces import unwire
from plugins.psyphase.map.terrain import piece_at
from plugins.psyphase.rules.actions import in_phase, out_of_turn
from plugins.psyphase.rules.combat.blasts import explode
from plugins.psyphase.rules.movement.interacting import toggle_door
from plugins.psyphase.rules.movement.moving import why_cannot_act_on_foot
from plugins.psyphase.state.game import Turn
from plugins.psyphase.state.model import Model
from plugins.psyphase.state.sequence import Phase
from plugins.psyphase.state.view import View


def why_cannot_work(view: View, model: Model) -> Text | None:
    """It takes a whole phase, as working a lever does."""
    return (
        in_phase(Phase.MOVEMENT, Phase.SHOOTING)(view)
        or out_of_turn(view, model)
        or why_cannot_act_on_foot(view, model)
    )


def why_cannot_capture(target: Model) -> Text | None:
    return None if target.wounds == 1 else say("too-strong-to-capture", name=target.name)


def change_piece(turn: Turn, at: Point, change: str) -> None:
    """The GM may have removed the piece, or opened it already."""
    pieces = turn.game.ongoing.pieces
    piece = piece_at(pieces, at)
    if piece and change == "gone" and piece.explodes:
        explode(turn, [piece])
    elif piece and change == "gone":
        unwire(pieces, piece)
        pieces.remove(piece)
        turn.tell(say("terrain-harmed", piece=piece.label, harm=say("harm-gone")))
    elif piece and piece.open != (change == "open"):
        turn.tell(toggle_door(piece))
