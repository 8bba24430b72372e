"""The manual's essentials, for those who have only the window."""

import html

from svmstudio.language import phrase, tr

_JOBS = (
    (
        phrase("Explore"),
        phrase("Click to add points, and drag them: the model follows. Each entry of the legend is a switch."),
    ),
    (
        phrase("Learn or teach"),
        phrase("The Lessons menu goes from a straight line to kernels. F5 fills the screen, in large type."),
    ),
    (
        phrase("Check an exercise"),
        phrase(
            "Choose File → New, and type the points in the Table (T). Inside (I) gives each α, w and b. "
            "For a hard margin, make C large."
        ),
    ),
    (
        phrase("Use your own data"),
        phrase(
            "Open a spreadsheet, or drop it on the window. Model → Tune for me finds good parameters, "
            "and Scores (C) judges them on rows that were held out."
        ),
    ),
    (
        phrase("Take it away"),
        phrase(
            "The File menu exports figures, animations, tables and the model, and predicts the rows of another file."
        ),
    ),
)


def guide_text() -> str:
    return "".join(f"<p><b>{html.escape(tr(job))}</b><br>{html.escape(tr(how))}</p>" for job, how in _JOBS)
