"""What a page says to a browser that cannot run the client, and so cannot translate for itself."""

from flask import Blueprint

from companion.i18n import _
from companion.web.context import request_catalogue

# The lint holds the client to the same versions: see `browserslist` in package.json.
OLDEST = {"chrome": "108", "safari": "16", "firefox": "121"}

old_browsers = Blueprint("old_browsers", __name__)


@old_browsers.app_template_global()
def old_browser_notice() -> dict[str, str | list[str]]:
    say = request_catalogue().say
    advice = (
        _(
            "On a TV: connect the laptop to the TV with an HDMI cable, and open this page on the "
            "laptop. You can also play with no TV at all."
        ),
        _(
            "On a phone: update it, or open this page in another browser. The host can also give "
            "you a seat without a phone."
        ),
        _(
            "Companion needs at least Chrome or Edge {chrome}, Safari {safari} or Firefox "
            "{firefox}.",
            **OLDEST,
        ),
    )
    return {
        "title": say(_("This browser is too old for Companion")),
        "advice": [say(paragraph) for paragraph in advice],
        "try_anyway": say(_("Try it anyway")),
        "no_script": say(
            _("Companion needs JavaScript. Please turn it on, then reload this page.")
        ),
    }


@old_browsers.app_template_global()
def not_loaded_notice() -> dict[str, str]:
    say = request_catalogue().say
    return {
        "advice": say(_("This page has not loaded yet. Check the Wi-Fi, or reload the page.")),
        "try_again": say(_("Try again")),
    }
