"""Whether NA is a gap, as R writes one, or a code, as for North America or Namibia."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import islice

import numpy as np

from svmstudio.files.readers.cells import MISSING, Column, is_text
from svmstudio.files.readers.options import Role
from svmstudio.files.readers.tables import Table
from svmstudio.language import noted
from svmstudio.study.excerpts import quoted

# Regions and common countries. Capitals alone are no sign: NA is a gap beside YES and NO, or a trial's CR and PR.
_CODE = re.compile(r"EU|US|UK|GB|FR|DE|JP|ZA|OC|EMEA|APAC|APJ|LATAM|MEA|MENA|ANZ|ASIA|EUR|ROW")


def keep_na(column: Column) -> Column:
    return replace(column, gaps=MISSING - {"NA"})


def settle_na(
    columns: Sequence[Column], table: Table, stated: Mapping[str, Role], notes: list[str]
) -> dict[Column, Column]:
    """Return the columns of categories or classes in which NA is a value, each with its new form."""
    holding = [column for column in columns if "NA" in column.cells]
    words = [column for column in holding if column.numbers is None]
    kept = [c for c in holding if c.declared == "category" or (c in words and stated.get(c.name) == "category")]
    doubtful = [c for c in words if c not in kept and not all(map(str.islower, c.distinct))]
    if doubtful:
        codes = [column for column in doubtful if _holds_codes(column)]
        if _writes_gaps_as_na(table):
            doubtful = codes
        elif codes:
            kept, doubtful = kept + codes, [column for column in doubtful if column not in codes]
            notes.append(
                noted(
                    '"NA" was read as a code like the others in {columns}. If it marks a gap, leave those cells empty.',
                    columns=quoted([column.name for column in codes]),
                )
            )
    if doubtful:
        notes.append(
            noted(
                '"NA" was read as a gap in {columns}. To keep it, read the column as categories (--categorical).',
                columns=quoted([column.name for column in doubtful]),
            )
        )
    return {column: keep_na(column) for column in kept}


def _holds_codes(column: Column) -> bool:
    values = column.distinct
    return 2 * sum(map(str.isupper, values)) >= len(values) and any(map(_CODE.fullmatch, values))


def _writes_gaps_as_na(table: Table) -> bool:
    """Whether NA also stands among numbers. The cells of one such column tell, and each is slow to fetch."""
    gappy = (c for c in table.columns if c.numbers is not None and 0 < np.isnan(c.numbers).sum() < len(c.numbers))
    spelled = [c for c in table.columns if c.numbers is None and "NA" in c.cells and not is_text(c.sample)]
    return bool(spelled) or any("NA" in column.cells for column in islice(gappy, 1))
