"""The fixed words of the site's page, which are shown before Python has loaded."""

from hangman.text import _
from hangman.web.fixed_words import FIXED_WORDS

SITE_WORDS = FIXED_WORDS | {
    "large": _("That is too large: the limit is 5 MB."),
    "offline": _("That needs a connection the first time. Go online and try again."),
    "failed": _("Something went wrong with that move. Try it again."),
    "loading": _("Getting the game ready…"),
    "unloaded": _("The game could not be loaded. Check the connection, or try a newer browser."),
    "retry": _("Try again"),
    "unkept": _("This browser is not keeping your progress. It is lost when this page closes."),
}
