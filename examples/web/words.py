"""The page's own words: its buttons, headings and captions. A game's sentences are the library's.

A field is filled in by the page, so here it is given as itself.
"""

from tabletop_rules import say

LOBBY = {
    "set_a_table": say("Set a table"),
    "set_the_table": say("Set the table"),
    "language": say("Language"),
    "game": say("Game"),
    "player_range": say("{low} to {high} players", low="{low}", high="{high}"),
    "players": say("Players"),
    "add_player": say("Add a player"),
    "name_of": say("Name {number}", number="{number}"),
    "kind_of": say("Person or bot {number}", number="{number}"),
    "remove": say("Remove {name}", name="{name}"),
    "player_number": say("Player {number}", number="{number}"),
    "bot_number": say("Bot {number}", number="{number}"),
    "person": say("Person"),
    "easy": say("Easy bot"),
    "medium": say("Medium bot"),
    "hard": say("Hard bot"),
    "options": say("Options"),
    "more_options": say("More options"),
    "pace": say("Bots move"),
    "slowly": say("Slowly"),
    "steadily": say("Steadily"),
    "quickly": say("Quickly"),
    "at_once": say("At once"),
    "need_number": say("Enter a number."),
    "need_whole": say("Enter a whole number."),
    "need_at_least": say("Enter {low} or more.", low="{low}"),
    "need_at_most": say("Enter {high} or less.", high="{high}"),
    "unofficial": say(
        "Unofficial. The cards, tiles and pictures are stand-ins, not the publishers'."
    ),
}

LINKS = {
    "your_tables": say("Your tables"),
    "play": say("Play"),
    "play_here": say("Play on this screen"),
    "watch": say("Watch"),
    "forget": say("Take off the list"),
    "forget_sure": say("Take this table off the list? You will need a link to get back to it."),
    "links": say("Play on other devices"),
    "links_warning": say(
        "Give each person only their own link. Whoever has a link sees that seat's cards."
    ),
    "links_local": say(
        "These links work on this computer only. For other devices, start the server with --host."
    ),
    "links_plain": say(
        "The connection is not encrypted. Others on this network could see the cards, or take a"
        " seat."
    ),
    "spectators": say("Spectators"),
    "copy": say("Copy link"),
    "copied": say("Copied"),
    "show_code": say("QR code"),
    "scan": say("{name}: scan this with the camera of your own device.", name="{name}"),
}

TABLE = {
    "tables": say("Tables"),
    "rules": say("Rules"),
    "no_rules": say("This game does not describe its rules."),
    "close": say("Close"),
    "cancel": say("Cancel"),
    "you": say("you"),
    "watching": say("You are watching"),
    "score": say("Score"),
    "your_hand": say("Your hand"),
    "story": say("The story so far"),
    "time_left": say("Time left"),
    "hint": say("Hint"),
    "hint_is": say("Try this: {move}", move="{move}"),
    "thinking": say("Thinking…"),
    "take_back": say("Take back"),
    "resign": say("Resign"),
    "resign_sure": say("Resigning ends the game for everyone, and you come last."),
    "resigns": say("{name} resigns", name="{name}"),
    "pass_to": say("Pass the screen to {name}.", name="{name}"),
    "show_hand": say("I am {name}: show my hand", name="{name}"),
    "again": say("Play again"),
    "other_game": say("Choose another game"),
    "offline": say("The connection is lost. Trying again…"),
    "unreachable": say("The server cannot be reached. Try again."),
    "not_kept": say("This browser cannot store the game, so a reload will lose it."),
}

CAPTIONS = {
    "quest": say("Quest"),
    "fate": say("Fate"),
    "trump": say("Trump"),
    "lead": say("Lead"),
    "goal": say("Goal"),
    "gold": say("Gold"),
    "wins_of_boast": say("Wins/boast"),
    "threat": say("Threat"),
    "penalty": say("Threat penalty"),
    "treasure": say("Treasure"),
    "treasure_waits": say("Treasure waiting"),
    "challenge": say("The challenge"),
    "sheet": say("Score sheet"),
    "points": say("Points"),
    "cards": say("Cards"),
    "turns_to_miss": say("Turns to miss"),
    "actions_left": say("Actions left"),
    "round": say("Round"),
    "deck": say("Deck"),
    "discard_pile": say("Discard pile"),
    "out_of_play": say("Out of play"),
    "in_play": say("In play"),
    "to_pay": say("To pay"),
    "discard": say("Discard a card"),
    "pick_discard": say("Choose the card to discard."),
    "cities": say("Cities"),
    "city": say("City"),
    "experience": say("Experience"),
    "travel": say("Travel"),
    "action": say("Action"),
    "Northern": say("Northern"),
    "Eastern": say("Eastern"),
    "Central": say("Central"),
    "Southern": say("Southern"),
    "East Malaysia": say("East Malaysia"),
    "stars": say("Stars"),
    "bad_guys": say("Bad guys"),
    "treasures_left": say("Treasures left"),
    "face_down": say("face down"),
    "pick_tile": say("Choose the tile to peek at."),
    "pick_token": say("Choose the treasure to swap."),
}

WORDS = LOBBY | LINKS | TABLE | CAPTIONS
