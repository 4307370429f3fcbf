"""An adult signs in and out, and looks after their own account."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from sumdeck import access
from sumdeck.access import visitors
from sumdeck.accounts import forms
from sumdeck.accounts.passwords import proven
from sumdeck.models import Adult, db
from sumdeck.school import adults, invitations

blueprint = Blueprint("accounts", __name__)


@blueprint.route("/sign-in", methods=["GET", "POST"])
@access.anyone
def sign_in() -> ResponseReturnValue:
    form = forms.SignIn()
    if not (form.validate_on_submit() and (adult := proven(form.username.data, form.password))):
        return render_template("accounts/sign_in.html", form=form)
    visitors.sign_in(adult)
    link = request.args.get("link", "")
    return redirect(
        url_for("joining.link", token=link) if invitations.find(link) else url_for("home.front"), 303
    )


@blueprint.post("/sign-out")
@access.anyone
def sign_out() -> ResponseReturnValue:
    visitors.sign_out()
    return redirect(url_for(".sign_in"), 303)


@blueprint.route("/account", methods=["GET", "POST"])
@access.adult
def account(adult: Adult) -> ResponseReturnValue:
    changes_password = "current" in request.form
    profile = forms.Profile(obj=adult, **({"formdata": None} if changes_password else {}))
    password = forms.ChangePassword(**({} if changes_password else {"formdata": None}))
    if changes_password and password.validate() and proven(adult.username, password.current):
        adults.set_password(adult, password.password.data)
        db.session.commit()
        visitors.sign_in(adult)
    elif not changes_password and profile.validate_on_submit():
        profile.populate_obj(adult)
    else:
        return render_template("accounts/account.html", profile=profile, password=password)
    db.session.commit()
    flash(gettext("Saved."))
    return redirect(url_for(".account"), 303)
