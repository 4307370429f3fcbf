"""What every activity shares on the web: starting, moving, reviewing and waiting."""

from flask import Flask

from sumdeck.gamelog.activity import activities, activity_for, all_badges
from sumdeck.play import compressing, friends, names, stopping
from sumdeck.play.routes import quiz, seats


def install(app: Flask) -> None:
    for part in (quiz, seats):
        app.register_blueprint(part.blueprint)
    app.add_template_global(activities)
    app.add_template_global(activity_for)
    app.add_template_global(all_badges)
    app.add_template_filter(friends.is_between_children)
    names.install(app)
    stopping.install(app)
    app.after_request(compressing.compressed)
