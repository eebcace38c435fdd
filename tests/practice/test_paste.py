import os
import string

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cluewise.errors import BadInput
from cluewise.hunt.guesses import RankGuess, ScoreGuess, Story
from cluewise.hunt.paste import read_contexto, read_semantle
from tests.support.accounting import assert_accounted_for, with_a_stray

fuzz = settings(deadline=None, max_examples=int(os.environ.get("CLUEWISE_TEST_EXAMPLES", 100)))

STORY = (
    "Today is puzzle number 70. The nearest word has a similarity of 81.82, the tenth-nearest\n"
    "has a similarity of 49.99 and the one thousandth nearest word has a similarity of\n26.89.\n"
)


def ranks(text):
    pasted = read_contexto(text)
    assert pasted.warnings == []
    return [(guess.word, guess.rank) for guess in pasted.guesses]


def scores(text):
    pasted = read_semantle(text)
    assert pasted.warnings == []
    return pasted.guesses


@pytest.mark.parametrize(
    "row",
    [
        "water 1555",
        "water\n1555",
        "water\r\n\r\n1555\r\n",
        "Water: 1,555",
        "WATER\t1.555",
        "water 1\u202f555",
        "water,1555",
        '"water","1,555"',
        "water;1555.0",
        "water = #1555",
        "water – 1555",
        "water → 1555 🟥",
        "water (1555)",
        "water1555",
        "water 1555.",
        "1555 water",
        "3. water 1555",
        "- **water** 1555",
        "\ufeffword,rank\nwater,1555",
        "| Word | Rank |\n|---|---|\n| water | 1555 |",
        "water 1555\nwater 1555",
        "```text\nwater 1555\n```",
    ],
)
def test_a_contexto_row_as_people_write_it(row):
    assert ranks(row) == [("water", 1555)]


@pytest.mark.parametrize(
    "head",
    [
        "",
        "CONTEXTO\nGAME: #522 GUESSES: 3 HINTS: 1\n",
        "Contexto\nGame:\n#522\nGuesses:\n3\nHints:\n1\ntype a word\n",
        "CONTEXTO\n11/02/2026\nGUESSES: 3\n",
        "GAME:#522GUESSES:3HINTS:1\n",
        "#522\nGUESSES\n3\n",
        "Congrats!\nYou got the word #522\nin 39 guesses.\n🟩 9\n🟨 8\n🟥 22\nShare\n",
    ],
)
def test_contextos_page_ends_with_the_latest_guess(head):
    page = head + "fruit\n12\napple\n2\nfruit\n12\ngame\n5201\n"
    assert ranks(page) == [("game", 5201), ("apple", 2), ("fruit", 12)]


def test_a_won_list_ends_with_the_win():
    assert ranks("pear\n1\napple\n2\nfruit\n12\nwater\n1555")[3] == ("pear", 1)


def test_typed_rows_keep_their_order_after_a_win():
    assert ranks("pear 1\napple 2") == [("pear", 1), ("apple", 2)]


def test_rows_side_by_side():
    expected = [("burning", 2368), ("mp3", 1030), ("gun", 24523)]
    assert ranks("burning 2,368, mp3 1030; gun 24523") == expected


@pytest.mark.parametrize("row", ["gun >500", "gun 500+", "gun worse than 500"])
def test_a_bound(row):
    assert read_contexto(row).guesses == [RankGuess("gun", worse_than=500)]


@pytest.mark.parametrize(
    ("row", "guess"),
    [
        ("idea -3.59", ScoreGuess("idea", -3.59)),
        ("idea −3.59", ScoreGuess("idea", -3.59)),
        ("idea - -3.59", ScoreGuess("idea", -3.59)),
        ("-3.59 idea", ScoreGuess("idea", -3.59)),
        ("idea: 12,5", ScoreGuess("idea", 12.5)),
        ("idea;12,5%", ScoreGuess("idea", 12.5)),
        ("idea 12", ScoreGuess("idea", 12)),
        ("idea\n12.50", ScoreGuess("idea", 12.5)),
        ("13 pray 26.35 60/1000", ScoreGuess("pray", 26.35, 60)),
        ("pray,26.35,60", ScoreGuess("pray", 26.35, 60)),
        ("13\tpray 💡\t26.35\t60/1000 🔥  ", ScoreGuess("pray", 26.35, 60)),
        ("125\tBoise Idaho\t7.91\t(cold) 🥶", ScoreGuess("Boise Idaho", 7.91, cold=True)),
        ("2\tLos_Angeles\t21.00\t(tepid)", ScoreGuess("Los_Angeles", 21, cold=True)),
        ("cold -1.20 far", ScoreGuess("cold", -1.2, cold=True)),
        ("7\tprevail\t100.00\tFOUND!", ScoreGuess("prevail", 100, 1000)),
        ("8\tWin\t30.10\t????Unusual word found! Not in the top-1000", ScoreGuess("Win", 30.1)),
        ("8\tWin\t30.10\t????\nUnusual word found! It is not listed.", ScoreGuess("Win", 30.1)),
    ],
)
def test_a_semantle_row(row, guess):
    assert scores(row) == [guess]


@pytest.mark.parametrize("between", ["\t", "\n", " ", ",", " | "])
def test_semantles_numbers_restore_the_order_of_play(between):
    table = [
        ["#", "Guess", "Similarity", "Getting close?"],
        ["9", "friend", "-2.32", "(cold)"],
        ["7", "prevail", "100.00", "FOUND!"],
        ["1", "win", "40.28", "972/1000"],
        ["3", "cold", "3.00", "(cold)"],
    ]
    pasted = read_semantle(STORY + "Hint\nGive up\n" + "\n".join(map(between.join, table)))
    assert [guess.word for guess in pasted.guesses] == ["win", "cold", "prevail", "friend"]
    assert (pasted.story, pasted.warnings) == (Story(81.82, 49.99, 26.89), [])


def test_the_story_alone():
    pasted = read_semantle(STORY)
    assert (pasted.guesses, pasted.story) == ([], Story(81.82, 49.99, 26.89))


def test_a_real_paste(data):
    text = (data / "semantle" / "paste_2022.txt").read_text()
    rows = sorted((line.split("\t") for line in text.splitlines()[1:]), key=lambda row: int(row[0]))
    assert [(g.word, g.similarity) for g in scores(text)] == [(r[1], float(r[2])) for r in rows]


@pytest.mark.parametrize(
    ("row", "score"), [("idea - 3.59", 3.59), ("idea-3.59", -3.59), ("idea (3.59)", 3.59)]
)
def test_a_sign_that_is_not_clear_is_named(row, score):
    pasted = read_semantle(f"win 40.28\n{row}")
    assert pasted.guesses[1] == ScoreGuess("idea", score)
    assert pasted.warnings[0].startswith("Line 2")


@pytest.mark.parametrize("line", ["pear", "1. pear", "The secret word is number 1."])
def test_a_line_that_is_no_row_is_named(line):
    pasted = read_contexto(f"apple 2\n\n{line}\nwater 1555")
    assert len(pasted.guesses) == 2
    assert pasted.warnings == [f"Line 3 (“{line}”) was left out: a row looks like “water 1555”."]


@pytest.mark.parametrize(
    ("read", "row", "guess"),
    [
        (read_contexto, "water\t1555\tso warm", RankGuess("water", 1555)),
        (read_semantle, "2 win 40.28 972/1000 so warm", ScoreGuess("win", 40.28, 972)),
        (read_semantle, "win 40.28 so warm", ScoreGuess("win", 40.28)),
    ],
)
def test_a_further_column_does_not_lose_the_row(read, row, guess):
    pasted = read(row)
    assert pasted.guesses == [guess]
    assert pasted.warnings[0].endswith("was read without “so warm”.")


def test_a_page_of_prose_gives_few_warnings():
    warnings = read_contexto("apple 2\n" + "Some more words.\n" * 9).warnings
    assert warnings[6:] == ["Check 3 more lines too: 8, 9, 10."]


def test_a_second_value_for_a_word_corrects_the_first():
    pasted = read_contexto("apple 20\npear 5\napple 2")
    assert pasted.guesses == [RankGuess("apple", 2), RankGuess("pear", 5)]
    assert pasted.warnings[0].startswith("Line 3")


@pytest.mark.parametrize(
    ("read", "row"),
    [
        (read_contexto, "apple 0"),
        (read_contexto, "apple -4"),
        (read_contexto, "apple 12,5"),
        (read_semantle, "apple 250"),
        (read_semantle, "apple NaN"),
        (read_semantle, "apple 30 0/1000"),
    ],
)
def test_an_impossible_value_names_its_line(read, row):
    with pytest.raises(BadInput, match=f"^Line 2 .“{row}”"):
        read(f"pear 5\n{row}")


@pytest.mark.parametrize("read", [read_contexto, read_semantle])
@pytest.mark.parametrize(
    "share",
    [
        "I played contexto.me #522 and got it in 39 guesses and 1 hints.\n\n🟩🟩 9\n🟨 8\n🟥🟥 22",
        "Semantle #1738\n✅ 119 Guesses\n🔝 Guess #116\n🥈 986/1000\n💡 1 Hint\nsemantle.com",
        "I solved Semantle #70 in 12 guesses. My first guess had a similarity of 3.20.",
    ],
)
def test_share_text_holds_no_guesses(read, share):
    with pytest.raises(BadInput, match="share text"):
        read(share)


def test_a_blank_paste_is_a_new_game_but_other_text_is_an_error():
    assert read_contexto(" \n").guesses == scores("#\tGuess\tSimilarity\tGetting close?") == []
    with pytest.raises(BadInput, match=r"^“hello there” is not .*water 1555"):
        read_contexto("hello there")


def test_too_many_rows():
    with pytest.raises(BadInput, match="2,001 guesses"):
        read_contexto("\n".join(f"w{n}x {n + 2}" for n in range(2001)))


# The prefix keeps clear of the page's own labels, such as `hints`, and of Spanish.
words = st.text(string.ascii_lowercase + "é", max_size=10).map("qz".__add__)
gaps = st.sampled_from([" ", "\t", ": ", "\n", "\r\n", " = ", ";", "\xa0"])


@fuzz
@given(st.dictionaries(words, st.integers(1, 80_000), min_size=1), gaps, st.sampled_from(["", ","]))
def test_every_contexto_row_is_read(rows, gap, grouping):
    text = "\n".join(f"{word}{gap}{rank:{grouping}}" for word, rank in rows.items())
    assert dict(ranks(text)) == rows


@fuzz
@given(st.dictionaries(words, st.integers(-3400, 9999), min_size=1), gaps, st.sampled_from(".,"))
def test_every_semantle_row_is_read(rows, gap, point):
    rows["win"] = 4028  # Scores that are all near zero would get a warning.
    text = "\n".join(f"{word}{gap}{n / 100:.2f}".replace(".", point) for word, n in rows.items())
    assert scores(text) == [ScoreGuess(word, n / 100) for word, n in rows.items()]


pieces = [*"\n\t ,.-#/()>+?:'1٣²e", "1000", "40.28", "win", "cold", "nan", "FOUND!", "🔥", STORY]


@fuzz
@given(st.text() | st.lists(st.sampled_from(pieces), max_size=30).map("".join))
def test_any_text_is_read_or_refused(text):
    for read in (read_contexto, read_semantle):
        try:
            found = [guess.word for guess in read(text).guesses]
        except BadInput as error:
            assert error.field in ("text", "story")
        else:
            assert len(set(found)) == len(found)


@pytest.mark.parametrize(
    "text",
    [
        "rank,word,turn\n542,car,1\n87,road,2",
        "word,rank,turn\ncar,542,1\nroad,87,2",
        "Guess #;Rank;Word\n2;87;road\n1;542;car",
        "rank word turn\n542 car 1\n87 road 2",
        ",word,rank\n0,car,542.0\n1,road,87.0",
        '"Rank","Guess"\n"542","car"\n"87","road"',
        "| turn | rank | word |\n|-|-|-|\n| 1 | 542 | car |\n| 2 | 87 | road |",
    ],
)
def test_a_contexto_table_is_read_by_its_header(text):
    assert ranks(text) == [("car", 542), ("road", 87)]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("word,rank\nwater,1555\ncake,144\nTotal,1699", "Line 4 (“Total,1699”) was left out"),
        ("#,word,rank\n1,water,1555\n2,car,\n3,cake,144", "Line 3 (“2,car”) was left out"),
        ("Game 3,\nword,rank\nwater,1555\ncake,144", "Line 1 (“Game 3”) was left out"),
        ("word,rank\nwater,1555 words\ncake,144", "was read without “words”"),
        ("rank,word\n1555,water\n1,699,car\n144,cake", "Line 3 (“1,699,car”) was left out"),
        ("#,word,rank\n1,water,1555\nabout 1,car,9\n3,cake,144", "Line 3 (“about 1,car,9”)"),
        ("player,word,rank\nann,water,1555\nbob,cake,144", "the column “player”"),
    ],
)
def test_what_a_table_holds_besides_guesses_is_named(text, said):
    pasted = read_contexto(text)
    assert pasted.guesses == [RankGuess("water", 1555), RankGuess("cake", 144)]
    assert said in pasted.warnings[0]


@pytest.mark.parametrize(
    "text",
    [
        "1 car\n2 road\n3 truck",
        "3 truck\n2 road\n1 car",
        "turn,word\n1,car\n2,road",
        "1 car\n2 road 87",
        "542,car,1\n87,road,2",
        "ann 1 car 542\nbob 2 road 87",
    ],
)
def test_a_turn_number_never_wins_the_game(text):
    with pytest.raises(BadInput, match="look like numbering"):
        read_contexto(text)


def test_a_quoted_rank_may_hold_a_comma():
    assert ranks('rank,word\n"1,542",car\n87,road') == [("car", 1542), ("road", 87)]


def test_what_may_be_numbering_or_a_total_is_named():
    assert "numbering" in read_contexto("car 1\nroad 2\ntruck 3").warnings[0]
    assert read_contexto("water 1555\ncake 144\nTotal 1699").warnings[0].startswith("Line 3")


def test_the_text_of_a_won_contexto_page():
    end = "Congrats!\nYou got it in 25 guesses.\n🟩🟩 9\n🟨 8\n🟥🟥 8\nShare\nYou can also play:\n"
    others = "CONEXO\nLETROSO\nEXPRESSO\nClosest words\n10/06/2026\nGuesses:\n25\n"
    page = f"CONTEXTO\n{end}{others}material\n1\nmaterial\n1\nenvironment\n239\nsoil\n342"
    assert ranks(page) == [("soil", 342), ("environment", 239), ("material", 1)]
    assert read_contexto(page).won_at == 25


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("word,similarity,percentile\nwin,40.28,972.0\npush,25.07,", ""),
        ("percentile;score;word\n972;40,28;win\n;25,07;push", ""),
        ("win 40.28°C 972‰\npush 25.07°C", ""),
        ("ann 1 win 40.28 972/1000\nbob 2 push 25.07", "without “ann”"),
        ("Nº\tMot\t°C\t‰\n1\twin\t40,28\t972\n2\tpush\t25,07\t", ""),
        ("word,score,rank\nwin,40.28,972\npush,25.07 pts,", "without “pts”"),
        ("win 0.4028 972/1000\npush 0.2507", "times 100"),
        ("word,cosine,rank\nwin,0.4028,972\npush,0.2507,", "times 100"),
    ],
)
def test_semantle_as_programs_write_it(text, said):
    pasted = read_semantle(text)
    assert pasted.guesses == [ScoreGuess("win", 40.28, 972), ScoreGuess("push", 25.07)]
    assert said in pasted.warnings[0] if said else pasted.warnings == []


def test_a_closeness_that_is_not_understood_does_not_lose_the_row():
    pasted = read_semantle("word,similarity,percentile\nwin,40.28,97%")
    assert pasted.guesses == [ScoreGuess("win", 40.28)]
    assert pasted.warnings[0].endswith("was read without “97%”.")


def test_a_minus_may_follow_its_number():
    assert scores("word;score\nidea;3,59-") == [ScoreGuess("idea", -3.59)]


def test_a_last_guess_may_be_called_as_a_total_is():
    assert read_contexto("word,rank\nwater,1555\ncount,27").guesses[1] == RankGuess("count", 27)


def test_a_first_row_that_may_be_a_title_or_hold_a_players_name_is_named():
    assert read_contexto("Game 3\nwater 1555").warnings[0].startswith("Line 1")
    assert "bob win" in read_semantle("1 ann dog 12.50\n2 bob win 40.28").warnings[0]


def test_cemantles_rows():
    pasted = scores("river 48.10°C 985‰\nchair 7.25°C")
    assert pasted == [ScoreGuess("river", 48.1, 985), ScoreGuess("chair", 7.25)]


def test_scores_that_may_be_cosines_are_named():
    assert "cosines" in read_semantle("win 0.40\npush 0.25").warnings[0]


@settings(fuzz, max_examples=400, derandomize=True)
@given(
    st.sampled_from(
        [
            (read_contexto, "water 1555\ncake 144\nroad 87"),
            (read_contexto, "GUESSES: 3\nwater\n1555\ncake\n144\nroad\n87"),
            (read_contexto, "rank,word,turn\n1555,water,1\n144,cake,2\n87,road,3"),
            (read_semantle, "1 water 40.28 972/1000\n2 cake 12.50 cold\n3 road -2.10"),
            (read_semantle, "#\tGuess\tSimilarity\n1\twater\t40.28\n2\tcake\t9.5\n3\troad\t3"),
        ]
    ),
    st.data(),
)
def test_every_piece_becomes_a_guess_or_is_named(case, data):
    def read(text):
        pasted = case[0](text)
        return [guess.word for guess in pasted.guesses], pasted.warnings

    assert_accounted_for(read, data.draw(with_a_stray(case[1])), ["water", "cake", "road"])
