"""A lobby that changes its game."""


def options(evening):
    return evening.look()["lobby"]["options"]


def test_each_game_keeps_its_options_while_the_other_is_chosen(evening):
    ann, bea = evening.join("Ann"), evening.join("Bea")
    ann.play("set_options", value={"length": "long", "first": bea.seat})
    story = options(evening)
    ann.play("set_mode", mode="henry")
    ann.play("set_options", value={"pace": 7})
    henry = options(evening)
    bea.play("leave")
    evening.restart()
    ann.play("set_mode", mode="story")
    assert options(evening) == story | {"first": None}
    ann.play("set_mode", mode="henry")
    assert options(evening) == henry
