"""The Tk front end."""
