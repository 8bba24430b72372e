"""The languages on offer, and their Qt Linguist catalogues. Any thread may call these."""

from functools import cache, lru_cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from svmstudio.language import ENGLISH, Language, use_language
from svmstudio.ui.preferences import SYSTEM, preferences
from svmstudio.ui.theme import ASSETS

LANGUAGES = {"en": "English", "fr": "Français"}  # Each under its own name, whatever the language in use.
CATALOGUES = ("svmstudio", "lessons")  # Each is the name of a file, and of the one context in it.


def system_language() -> str:
    """Return the first of the user's preferred languages that is on offer, or English."""
    codes = (name.partition("-")[0] for name in QLocale.system().uiLanguages())
    return next((code for code in codes if code in LANGUAGES), "en")


def wanted_language() -> str:
    chosen = preferences().chosen("language", LANGUAGES)
    return system_language() if chosen == SYSTEM else chosen


@cache
def _translator(name: str, folder: str) -> QTranslator:
    """A catalogue that is missing translates nothing."""
    translator = QTranslator()
    translator.load(name, folder)
    return translator


@cache
def language_of(code: str) -> Language:
    if code == "en":
        return ENGLISH
    translators = {name: _translator(f"{name}_{code}", str(ASSETS / "translations")) for name in CATALOGUES}

    @lru_cache(maxsize=8192)
    def look_up(text: str) -> str:
        return next(filter(None, (each.translate(name, text) for name, each in translators.items())), text)

    return Language(look_up, QLocale(code).decimalPoint() == ",", singular_zero=code == "fr")


def install(code: str) -> None:
    """Speak that language from now on. Widgets that exist keep their words, and Qt's own need an application."""
    use_language(language_of(code))
    QLocale.setDefault(QLocale(code))
    if QCoreApplication.instance():
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        for each in LANGUAGES:
            QCoreApplication.removeTranslator(_translator(f"qtbase_{each}", folder))
        QCoreApplication.installTranslator(_translator(f"qtbase_{code}", folder))
