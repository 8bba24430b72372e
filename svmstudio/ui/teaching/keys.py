"""The table of what the mouse and the keys do, beyond the shortcuts that the menus show."""

import html

from svmstudio.language import phrase, tr

_ROWS = (
    (phrase("Click"), phrase("add a point; with the right button, one of the other class")),
    (phrase("Drag a point"), phrase("move it, or all that are selected; Esc takes the move back")),
    (phrase("Drag the ground"), phrase("pan; with Shift, select")),
    (phrase("Wheel"), phrase("zoom")),
    (phrase("Arrow keys"), phrase("move the cursor, nudge the selected points, or pan")),
    (phrase("Enter"), phrase("show the cursor, then click there; with Shift, the right button")),
    ("M", phrase("hold at the cursor, so that the arrows drag; again to let go")),
    (phrase("Ctrl+Right, Ctrl+Left"), phrase("select the next or the previous point")),
    (phrase("1 to 9"), phrase("choose the class of new points")),
    (phrase("Tab key"), phrase("go to the next control, plot or chart")),
    (phrase("In the 3-D view"), phrase("drag or use the arrows to turn; wheel, + or − to zoom; Home to reset")),
    (phrase("On a chart"), phrase("arrows go from item to item, with Shift draw a box; Enter chooses")),
    (phrase("In a presentation"), phrase("Page Down or Space goes on, Page Up goes back, Esc leaves")),
)


def keys_table() -> str:
    rows = (f"<tr><td><b>{html.escape(tr(how))}</b></td><td>{html.escape(tr(what))}</td></tr>" for how, what in _ROWS)
    return f'<table cellspacing="6">{"".join(rows)}</table>'
