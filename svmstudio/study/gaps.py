"""The words that stand for a gap, in lower case."""

# What programs write for no value. In new rows it is a gap in any column, unless training knew it as a category.
NO_VALUE = frozenset({"", "?", "nan", "nat", "na", "<na>", "n/a", "#n/a", "null", "none"})
# Among numbers and dates, so is whatever people and spreadsheets write, which elsewhere could name a category.
GAPS = (
    NO_VALUE
    | {"-", "--", "---", "–", "—", ".", "..", "n.a.", "n.d.", "nd", "-nan", "nil", "missing", "unknown", "\\n"}
    | {"#na", "#div/0!", "#value!", "#num!", "#ref!", "#null!", "#name?"}
)
