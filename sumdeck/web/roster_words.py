"""What the class list reader found, in words, for the preview and the command line."""

from flask_babel import gettext

from sumdeck.roster import MAX_ROWS, Doubt, Note, Reason


def reason(refused: Reason) -> str:
    causes = {
        Reason.TOO_BIG: gettext("That list is over 2 MB."),
        Reason.TOO_MANY_ROWS: gettext("That list has over %(most)d rows.", most=MAX_ROWS),
        Reason.TOO_WIDE: gettext("That list has too many columns, or a very long cell."),
        Reason.UNPACKS_TOO_LARGE: gettext("That workbook unpacks to far more than a class list."),
        Reason.EMPTY: gettext("That list is empty."),
        Reason.NO_NAMES: gettext("We found no names in that list."),
        Reason.OLD_EXCEL: gettext("That is an old Excel file (.xls)."),
        Reason.PASSWORD_PROTECTED: gettext("That file is locked with a password."),
        Reason.PDF: gettext("That is a PDF."),
        Reason.DOCUMENT: gettext("That is a document, not a list."),
        Reason.IMAGE: gettext("That is a picture."),
        Reason.OTHER_SPREADSHEET: gettext("We can't open that kind of spreadsheet."),
        Reason.OTHER_FORMAT: gettext("We can't open that kind of file."),
        Reason.DAMAGED: gettext("That workbook is damaged."),
    }
    advice = gettext("Paste just the names, or save them as a CSV or .xlsx file.")
    return f"{causes[refused]} {advice}"


def note(why: Note | None) -> str:
    notes = {
        Note.ADULT: gettext("Looks like an adult"),
        Note.INACTIVE: gettext("Has left, or is inactive"),
        Note.TEST_STUDENT: gettext("Looks like a test account"),
        Note.NOT_A_NAME: gettext("May not be a name"),
        Note.OTHER_SHEET: gettext("On another sheet"),
    }
    return str(notes[why]) if why else ""


def to_check(unsure: Doubt) -> str:
    """Marks the line of a person whom one of the doubts is about."""
    marks = {
        Doubt.NAME_SPLIT: gettext("Check where it splits"),
        Doubt.SAME_NAME: gettext("Listed twice"),
        Doubt.ENCODING: gettext("Check the spelling"),
    }
    return str(marks[unsure])


def doubt(unsure: Doubt) -> str:
    questions = {
        Doubt.NAME_ORDER: gettext("Are given names and family names the right way around?"),
        Doubt.NAME_SPLIT: gettext("Some names have three or more words. Are they split in the right place?"),
        Doubt.COLUMNS: gettext("We guessed where the names are. Is everyone here?"),
        Doubt.SAME_NAME: gettext("A name is here twice. Is that two children?"),
        Doubt.PREFERRED_NAMES: gettext("We used preferred names where the list has them. Are they right?"),
        Doubt.MAYBE_ADULTS: gettext("The list doesn't say who is an adult. Are any of these adults?"),
        Doubt.SEVERAL_CLASSES: gettext("The list has several classes. Are all of these children yours?"),
        Doubt.SEVERAL_SHEETS: gettext("The workbook has several sheets. Did we pick the right one?"),
        Doubt.ENCODING: gettext("Do the accents look right?"),
    }
    return str(questions[unsure])
