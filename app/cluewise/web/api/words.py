"""The words that typing is completed from."""

from apiflask import APIBlueprint
from pydantic import Field

from cluewise.language.english import ENGLISH
from cluewise.web.api.schemas import Schema

blueprint = APIBlueprint("words", __name__, tag="Boards", url_prefix="/api/v1")


class WordsReply(Schema):
    words: list[str] = Field(description="In lower case. Known cards first, common ones foremost")


@blueprint.get("/boards/words")
@blueprint.output(WordsReply)
@blueprint.doc(responses=[403, 429])
def words() -> WordsReply:
    """List the lexicon's words, to complete a card from (experimental)"""
    lexicon = ENGLISH.lexicon
    cards = sorted(lexicon.cards, key=ENGLISH.zipf, reverse=True)
    return WordsReply(words=list(dict.fromkeys([*cards, *lexicon])))
