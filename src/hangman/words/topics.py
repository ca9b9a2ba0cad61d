"""The names of the built-in topics, as a player sees them."""

from hangman.text import Text, _

TOPICS = {
    "actions": _("Actions"),
    "activities": _("Activities"),
    "animals": _("Animals"),
    "birds": _("Birds"),
    "body": _("Body"),
    "clothes": _("Clothes"),
    "countries": _("Countries"),
    "describing words": _("Describing words"),
    "dictionary": _("Dictionary"),
    "dolch grade 1": _("Dolch grade 1"),
    "dolch grade 2": _("Dolch grade 2"),
    "dolch grade 3": _("Dolch grade 3"),
    "dolch nouns": _("Dolch nouns"),
    "dolch pre primer": _("Dolch pre primer"),
    "dolch primer": _("Dolch primer"),
    "fairy tales": _("Fairy tales"),
    "feelings": _("Feelings"),
    "food": _("Food"),
    "fruit and vegetables": _("Fruit and vegetables"),
    "history": _("History"),
    "home": _("Home"),
    "jobs": _("Jobs"),
    "kitchen": _("Kitchen"),
    "landscapes": _("Landscapes"),
    "maths": _("Maths"),
    "minibeasts": _("Minibeasts"),
    "music": _("Music"),
    "nature": _("Nature"),
    "objects": _("Objects"),
    "people": _("People"),
    "places": _("Places"),
    "plants": _("Plants"),
    "proverbs": _("Proverbs"),
    "school": _("School"),
    "science": _("Science"),
    "sea life": _("Sea life"),
    "space": _("Space"),
    "sports": _("Sports"),
    "tools": _("Tools"),
    "toys and games": _("Toys and games"),
    "transport": _("Transport"),
    "weather": _("Weather"),
    "year 1": _("Year 1"),
    "year 2": _("Year 2"),
    "years 3-4": _("Years 3-4"),
    "years 5-6": _("Years 5-6"),
}


def topic_name(topic: str) -> Text:
    """A pack that someone has added is named after its file."""
    return TOPICS.get(topic) or topic[:1].upper() + topic[1:]
