"""The words that typing is completed from."""

from apiflask import APIBlueprint
from pydantic import Field

from cluewise.web.api.schemas import Schema
from cluewise.web.api.sent_board import HasLanguage

blueprint = APIBlueprint("words", __name__, tag="Boards", url_prefix="/api/v1")


class WordsReply(Schema):
    words: list[str] = Field(description="In lower case. Known cards first, common ones foremost")


@blueprint.get("/boards/words")
@blueprint.input(HasLanguage, location="query", arg_name="asked")
@blueprint.output(WordsReply)
@blueprint.doc(responses=[400, 403, 429])
def words(asked: HasLanguage) -> WordsReply:
    """List the lexicon's words, to complete a card from (experimental)"""
    language = asked.language_of(())
    cards = sorted(language.lexicon.cards, key=language.zipf, reverse=True)
    listed = dict.fromkeys([*cards, *language.lexicon])
    return WordsReply(words=[language.spelt(word).lower() for word in listed])
