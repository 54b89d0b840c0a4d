"""Draws a match's record, as players keep it on a page from a squared notebook."""

from bot.ui.pictures.canvas import LONGEST_SIDE, Canvas
from bot.ui.pictures.glyphs import Face, drawable, drawable_name
from bot.ui.pictures.goat import GOAT
from bot.ui.pictures.lettering import Style, fit, width
from bot.ui.pictures.pen import BLUE, PAPER, PENCIL, RED, Pen
from bot.ui.pictures.shapes import Place
from bot.ui.pictures.subjects import Column, ScoreSheet

_SQUARES, _MARGIN_LINE = "#c9dcee", "#eb9c9c"
_IN_BLUE = Style(Face.HAND, 50, BLUE)
_IN_RED = Style(Face.HAND, 50, RED)
_IN_PENCIL = Style(Face.HAND, 38, PENCIL)

_LEFT, _RIGHT_MARGIN, _NOTES_WIDTH = 96, 36, 160
_HEADING_HEIGHT, _NAME_HEIGHT, _TOTAL_HEIGHT = 150, 46, 112
_CAPTION_HEIGHT, _VERDICT_HEIGHT, _FOOT_HEIGHT = 76, 270, 30
_LOWEST_ROW, _TALLEST_ROW = 34, 52
_MOST_WIDE_COLUMNS = 3
_NARROWEST_NAME = 140


def score_sheet(sheet: ScoreSheet) -> Canvas:
    page = _Page(sheet)
    page.draw_paper()
    page.draw_heading()
    page.draw_table()
    page.draw_rows()
    for number, column in enumerate(sheet.columns):
        page.draw_names(number, column)
        page.draw_total(number, column)
    if sheet.verdict:
        page.draw_verdict()
    return page.canvas


class _Page:
    def __init__(self, sheet: ScoreSheet) -> None:
        self._sheet = sheet
        narrow = len(sheet.columns) > _MOST_WIDE_COLUMNS
        page_width = 1000 if narrow else 820
        self._right = page_width - _RIGHT_MARGIN
        self._table_right = self._right - _NOTES_WIDTH * any(row.note for row in sheet.rows)
        self._column_width = (self._table_right - _LEFT) / len(sheet.columns)

        # Two lines at least, so that a name on its own can wrap.
        self._name_lines = max(2, *(len(column.names) for column in sheet.columns))
        self._name_style = _IN_BLUE.sized(42 if narrow else 50)
        self._rows_top = _HEADING_HEIGHT + self._name_lines * _NAME_HEIGHT + 14
        below_rows = (
            _TOTAL_HEIGHT
            + _CAPTION_HEIGHT * any(column.caption for column in sheet.columns)
            + _VERDICT_HEIGHT * bool(sheet.verdict)
            + _FOOT_HEIGHT
        )
        room = LONGEST_SIDE - self._rows_top - below_rows
        lines = min(len(sheet.rows), room // _LOWEST_ROW)
        # Rows that do not fit are folded, earliest first, into one line of dots.
        self._folded = len(sheet.rows) - lines + 1 if lines < len(sheet.rows) else 0
        self._row_height = min(_TALLEST_ROW, room // max(lines, 1))
        self._rows_bottom = self._rows_top + lines * self._row_height
        self.canvas = Canvas(page_width, self._rows_bottom + below_rows, PAPER)
        self._pen = Pen(self.canvas)

    def draw_paper(self) -> None:
        canvas, square = self.canvas, self._row_height
        for x in range(_LEFT % square, round(canvas.width), square):
            canvas.line([(x, 0), (x, canvas.height)], _SQUARES, 1)
        for y in range(self._rows_top % square, round(canvas.height), square):
            canvas.line([(0, y), (canvas.width, y)], _SQUARES, 1)
        canvas.line([(_LEFT - 14, 0), (_LEFT - 14, canvas.height)], _MARGIN_LINE, 2)

    def draw_heading(self) -> None:
        left, room = _LEFT + 6, self._right - _LEFT - 6
        title, date = self._sheet.title, self._sheet.date
        self.canvas.text(title, (left, 60), _IN_BLUE.sized(76), room, align="left", degrees=-0.7)
        self.canvas.text(date, (left, 122), _IN_PENCIL, room, align="left")

    def draw_table(self) -> None:
        for y in (self._rows_top, self._rows_bottom + 3):
            self._pen.rule((_LEFT, y + 1), (self._table_right, y - 1))
        for number in range(1, len(self._sheet.columns)):
            x = _LEFT + number * self._column_width
            self._pen.rule((x + 1, _HEADING_HEIGHT + 8), (x - 1, self._rows_bottom + _TOTAL_HEIGHT))

    def draw_names(self, number: int, column: Column) -> None:
        lines_each = self._name_lines // len(column.names)
        height = self._name_lines * _NAME_HEIGHT / len(column.names)
        for place, name in enumerate(self._names(column)):
            at = self._centre(number), _HEADING_HEIGHT + (place + 0.5) * height + 4
            self.canvas.text(name, at, self._name_style, self._column_width - 18, lines=lines_each)

    def draw_rows(self) -> None:
        rows, style = self._sheet.rows, _IN_BLUE.sized(self._row_height * 1.15)
        if self._folded:
            self._draw_fold()
        for number, row in list(enumerate(rows))[self._folded :]:
            line = number - max(0, self._folded - 1)
            y = self._rows_top + (line + 0.5) * self._row_height
            self.canvas.text(
                str(number + 1), (_LEFT - 32, y), _IN_PENCIL.sized(32), 44, align="right"
            )
            for column, cell in enumerate(row.cells):
                x = self._centre(column)
                reach = self._pen.figure(cell, x, y, style, self._column_width - 40) / 2 + 14
                if cell and self._is_struck_out(number, column):
                    self._pen.rule((x - reach, y + 8), (x + reach + 4, y - 7), RED)
            note_style = _IN_RED.sized(min(42, style.size))
            at = self._table_right + 6, y
            self.canvas.text(row.note, at, note_style, _NOTES_WIDTH - 6, align="left", degrees=-2)
            if row.ends_set and number + 1 < len(rows):
                below = y + self._row_height / 2
                self._pen.rule((_LEFT, below), (self._table_right, below), thickness=2.5)

    def draw_total(self, number: int, column: Column) -> None:
        x, y = self._centre(number), self._rows_bottom + _TOTAL_HEIGHT / 2 + 6
        style = _IN_RED if column.outcome == "lost" else _IN_BLUE
        room = self._column_width - 18
        reach = self.canvas.text(column.total, (x - 5, y), style.sized(84), room * 0.72) / 2
        if column.outcome == "lost":
            self._pen.ring(x, y, min(max(reach + 32, 48), room / 2), 45, RED)
        if column.outcome == "won":
            for below in (36, 44):
                self._pen.rule((x - reach - 10, y + below), (x + reach + 10, y + below - 3))
        at = x, self._rows_bottom + _TOTAL_HEIGHT + _CAPTION_HEIGHT / 2 + 4
        self.canvas.text(column.caption, at, style.sized(40), room, lines=2)

    def draw_verdict(self) -> None:
        y = self.canvas.height - _FOOT_HEIGHT - _VERDICT_HEIGHT / 2
        self.canvas.drawing(GOAT, Place(self._right - 122, y + 2, 1.1, degrees=7))
        room = self._right - 250 - _LEFT
        x = _LEFT + room / 2
        losers = [column for column in self._sheet.columns if column.outcome == "lost"]
        names = [name for column in losers for name in self._names(column)]
        # Each is cut by itself, so that one long name does not push the others out.
        share = max(room / max(len(names), 1), _NARROWEST_NAME)
        listed = ", ".join(line for name in names for line in fit(name, _IN_BLUE, share)[0])
        self.canvas.text(listed, (x, y - 80), _IN_BLUE, room, degrees=-3)
        verdict, huge = self._sheet.verdict, _IN_RED.sized(150)
        style = huge if width(drawable(verdict), huge) <= room else huge.sized(92)
        self.canvas.text(verdict, (x, y + 36), style, room, lines=2, degrees=-3)

    def _draw_fold(self) -> None:
        y = self._rows_top + self._row_height / 2
        for number in range(len(self._sheet.columns)):
            for offset in (-14, 0, 14):
                self.canvas.dot(self._centre(number) + offset, y, 3, BLUE)

    def _is_struck_out(self, number: int, column: int) -> bool:
        rows = self._sheet.rows
        for later in range(number + 1, len(rows)):
            if rows[later - 1].ends_set:
                break
            if column in rows[later].wiped:
                return True
        return False

    def _names(self, column: Column) -> list[str]:
        return [drawable_name(name, self._sheet.nameless) for name in column.names]

    def _centre(self, column: int) -> float:
        return _LEFT + (column + 0.5) * self._column_width
