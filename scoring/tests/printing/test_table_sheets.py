import pytest

from scoring.printing.table_sheets import SheetOptions, SheetPlayer, TableSheet, table_sheets
from tournaments.domain.errors import Refusal
from tournaments.tests.printing.reading import CLUB, LONG_NAMES, NAMES, RULES, WORDY_CLUB, Printed


def sheet(names=NAMES[:4], game=2, table=3):
    return TableSheet(game, table, tuple(SheetPlayer(number, name) for number, name in enumerate(names, 1)))


def dealers(paper):
    return [word.text for word in paper.words() if word.text in ("North", "East", "South", "West")]


def test_partners_share_a_side_and_the_deal_goes_clockwise_from_north():
    paper = Printed(table_sheets(CLUB, [sheet()], SheetOptions(rules=RULES, draw_mark="draw B")))
    assert paper.line_with("Zoë Müller (1)") == ["N", "Zoë Müller (1)", "E", "Łucja Wójcik (2)"]
    assert paper.line_with("Sean O'Neil (4)") == ["S", "Мария Иванова (3)", "W", "Sean O'Neil (4)"]
    assert dealers(paper) == ["North", "East", "South", "West"] * 2
    assert all(words in paper.text for words in ("Table 3", "Game 2", "Total", "Initials", "draw B", *RULES))
    assert paper.faults() == []


@pytest.mark.parametrize(("hands", "pages"), [(8, 1), (12, 2), (24, 2)])
def test_more_hands_take_a_larger_sheet(hands, pages):
    paper = Printed(table_sheets(CLUB, [sheet()] * 4, SheetOptions(hands, rules=RULES)))
    assert len(paper.pages) == pages
    assert len(dealers(paper)) == hands * 4 // pages


def test_a_game_to_ten_has_rows_for_the_longest_game_there_can_be():
    paper = Printed(table_sheets(CLUB, [sheet()], SheetOptions(hands=None, target=10)))
    assert len(dealers(paper)) == 19


def test_a_blank_sheet_names_no_table_game_or_player():
    paper = Printed(table_sheets(CLUB, [TableSheet()], SheetOptions()))
    assert "Table Game N S E W Hand" in paper.text
    assert paper.faults() == []


@pytest.mark.parametrize(("hands", "target"), [(1, None), (8, None), (24, None), (40, None), (None, 100)])
def test_the_longest_of_everything_stays_inside_the_lines(hands, target):
    longest = sheet(LONG_NAMES[:2] * 2, game=40, table=100)
    paper = Printed(table_sheets(WORDY_CLUB, [longest], SheetOptions(hands, target, RULES * 3, "400 players, draw B")))
    assert paper.faults() == []
    assert all(paper.spells(name) for name in LONG_NAMES[:2])


@pytest.mark.parametrize(("sheets", "rules", "naming"), [([], (), "no table sheets"), ([sheet()], RULES * 99, "rules")])
def test_what_cannot_be_printed_is_refused(sheets, rules, naming):
    with pytest.raises(Refusal, match=naming):
        table_sheets(CLUB, sheets, SheetOptions(rules=rules))
