"""The record of who exported, deleted, invited or reset what."""

import re
from datetime import timedelta
from pathlib import Path
from unittest.mock import Mock

import pytest
from click.testing import CliRunner

import sumdeck
from sumdeck.accounts import record_words
from sumdeck.cli import main
from sumdeck.models import AuditEntry, Child, db, now
from sumdeck.models.audit import Deed
from sumdeck.school import children
from sumdeck.web import audit
from tests.rigging import all_stored_text, change_all, game_id, stored

on_sqlite = pytest.mark.parametrize("database", ["sqlite"])
SOURCE = Path(sumdeck.__file__).parent


def deeds(app):
    return [one.deed for one in sorted(stored(app, AuditEntry), key=lambda one: one.id)]


def shown(owner, query=""):
    lines = owner.get(f"/owner/record{query}").page.select("main li p")
    return [" ".join(one.text.split()) for one in lines]


def run(settings, *arguments):
    result = CliRunner().invoke(main, list(map(str, arguments)), env=settings.as_environment())
    assert result.exit_code == 0, result.output


def test_only_the_module_that_records_downloads_can_send_one():
    sends_a_file = re.compile(r"content-disposition|as_attachment|send_file|text/csv", re.IGNORECASE)
    senders = [one for one in SOURCE.rglob("*.py") if sends_a_file.search(one.read_text(encoding="utf-8"))]
    # The other sends the styles, scripts and pictures.
    assert sorted(senders) == [SOURCE / "web" / "assets.py", SOURCE / "web" / "downloads.py"]


@on_sqlite
def test_every_download_is_recorded_once_though_clicked_twice(app, school, visit_as):
    owner, known = visit_as(school.owner), {"classroom_id": school.oak.id, "child_id": school.maya.id}
    files = [
        rule.build({name: known[name] for name in rule.arguments})[1]
        for rule in app.url_map.iter_rules()
        if rule.arguments <= known.keys() and re.search(r"/export$|\.(csv|xlsx|json|zip|pdf)$", rule.rule)
        if rule.arguments
    ]
    assert len(files) >= 8
    owner.client.head(files[0])
    assert deeds(app) == []
    for count, url in enumerate(files, 1):
        for _ in range(2):
            assert "attachment" in owner.client.get(url).headers["Content-Disposition"]
        assert len(deeds(app)) == count, url
    url, fields = owner.get("/owner").form("Download a backup")
    for _ in range(2):
        owner.client.post(url, data=fields).close()
    assert deeds(app)[len(files) :] == [Deed.EXPORT_BACKUP]
    change_all(app, AuditEntry, at=now() - timedelta(minutes=2))
    owner.client.get(files[0])
    assert len(deeds(app)) == len(files) + 2


@on_sqlite
def test_each_form_is_recorded_once_though_sent_twice(app, school, visit_as, maya):
    owner, game = visit_as(school.owner), game_id(maya.start_triangle().url)
    oak, child = f"/classes/{school.oak.id}", f"/children/{school.maya.id}"
    steps = [
        ("/owner/invite", {}, [Deed.INVITE_TEACHER]),
        ("/owner/invite", {}, [Deed.INVITE_TEACHER]),
        ("/owner/reset", {"adult": school.teacher.id}, [Deed.RESET_LINK]),
        (f"{oak}/letters", {}, [Deed.INVITE_PARENTS]),
        (f"{oak}/substitute", {"last_day": now().date() + timedelta(1)}, [Deed.INVITE_SUBSTITUTE]),
        (f"{oak}/substitute/1/end", {}, [Deed.END_SUBSTITUTE]),
        (f"{oak}/substitute/1/end", {}, []),
        (f"{oak}/code", {}, [Deed.RESET_CODE]),
        (f"{oak}/teachers", {"add": school.other_teacher.id}, [Deed.ADD_TEACHER]),
        (f"{oak}/teachers", {"remove": school.other_teacher.id}, [Deed.REMOVE_TEACHER]),
        (f"{child}/card", {}, [Deed.RESET_CARD]),
        (f"{child}/clear", {}, [Deed.RESET_GUESSES]),
        (f"{child}/games/{game}", {"discard": "yes"}, [Deed.DISCARD_GAME]),
        (f"{child}/unlink", {"adult": school.parent.id}, [Deed.UNLINK_PARENT]),
        (f"{oak}/merge", {"keep": school.maya.id, "other": school.ana.id}, [Deed.MERGE]),
        ("/owner/remove", {"adult": school.parent.id}, [Deed.DELETE_ADULT]),
        (f"{oak}/delete", {}, []),
        (f"{oak}/delete", {"classroom": school.elm.id}, [Deed.DELETE_CHILDREN, Deed.DELETE_CLASS]),
        (f"/children/{school.zed.id}/delete", {}, [Deed.DELETE_CHILDREN]),
        (f"/children/{school.leo.id}/delete", {}, [Deed.DELETE_CHILDREN]),
    ]
    token = owner.get("/owner").form("Save")[1]["csrf_token"]
    for number, (url, fields, expected) in enumerate(steps):
        before = len(deeds(app))
        for _ in range(2):
            reply = owner.client.post(url, data={"csrf_token": token, "ticket": f"t{number}", **fields})
            assert reply.status_code in (200, 303), url
        assert deeds(app)[before:] == expected, url
    assert {one.count for one in stored(app, AuditEntry, deed=Deed.DELETE_CHILDREN)} == {1}


@on_sqlite
def test_the_next_year_records_how_many_it_deleted(app, school, teacher, visit_as):
    teacher.get(f"/classes/{school.oak.id}/next-year")
    fates = {f"to-{child.id}": "delete" for child in (school.leo, school.ana)}
    teacher.press("Start the next year", name="Pine", **fates).press("Delete")
    assert "Deleted 2 children" in visit_as(school.owner).get("/owner/record").says("main")


@on_sqlite
def test_a_bulk_deletion_that_breaks_off_records_only_those_who_went(app, school, teacher, monkeypatch):
    delete = children.delete_for_good

    def delete_the_first(child):
        monkeypatch.setattr(children, "delete_for_good", Mock(side_effect=OSError("The disk is full")))
        delete(child)

    monkeypatch.setattr(children, "delete_for_good", delete_the_first)
    teacher.get(f"/classes/{school.oak.id}/next-year")
    fates = {f"to-{child.id}": "delete" for child in (school.leo, school.ana)}
    teacher.press("Start the next year", name="Pine", **fates)
    with pytest.raises(OSError, match="full"):
        teacher.press("Delete")
    assert len(stored(app, Child, classroom_id=school.oak.id)) == 1
    assert [(one.deed, one.count) for one in stored(app, AuditEntry)] == [(Deed.DELETE_CHILDREN, 1)]


def test_an_entry_outlives_its_adult_and_class_but_not_its_childs_name(app, school, teacher, visit_as):
    owner = visit_as(school.owner)
    teacher.client.get(f"/children/{school.ana.id}/export")
    assert "about a child: Ana · OakMs. Okafor (teacher)" in shown(owner)[0]
    assert teacher.client.get(f"/children/{school.ana.id}/export").json["done_by_adults"]
    teacher.get(f"/classes/{school.oak.id}/settings").press("Delete the class", classroom=school.elm.id)
    owner.get("/owner").press("Delete the account", adult=school.teacher.id)
    assert [line.rpartition(" · ")[0] for line in shown(owner)] == [
        "Deleted an account: Ms. Okafor (teacher)Dr. Hale (owner)",
        "Deleted a class: OakMs. Okafor (teacher)",
        "Deleted 1 child: OakMs. Okafor (teacher)",
        "Downloaded everything about a child: A child who has been deleted · OakMs. Okafor (teacher)",
    ]
    assert not re.search(r"\bAna\b", all_stored_text(app))


@on_sqlite
def test_an_action_that_fails_leaves_no_entry(app, school, teacher, monkeypatch):
    monkeypatch.setattr(children, "delete_for_good", lambda _child: 1 / 0)
    url, fields = teacher.get(f"/children/{school.ana.id}/settings").form("Save")
    with pytest.raises(ZeroDivisionError):
        teacher.client.post(url.replace("settings", "delete"), data=fields)
    assert deeds(app) == []


@on_sqlite
def test_every_deed_has_words_and_the_list_comes_a_page_at_a_time(app, school, visit_as):
    with app.test_request_context():
        assert len({record_words.what(deed, 2) for deed in Deed}) == len(Deed)
    with app.app_context():
        for count in range(1, 53):
            audit.record(Deed.INVITE_TEACHER, count=count)
        audit.record(Deed.RESET_CODE)
        db.session.commit()
        db.session.get(AuditEntry, 1).count = 0
        with pytest.raises(TypeError, match="can't be changed"):
            db.session.commit()
    owner = visit_as(school.owner)
    first = shown(owner, "?show=invite")
    assert len(first) == 50
    assert first[0].startswith("Made 52 invitations for adultsA command on the server")
    assert [one.text for one in owner.follow("Older").page.select("main li b")] == [
        "Made 2 invitations for adults",
        "Made 1 invitation for an adult",
    ]
    owner.get("/owner/record?show=%", 400)


def test_commands_are_recorded_and_a_restore_takes_nothing_off(app, settings, school, teacher, tmp_path):
    run(settings, "reset-password")
    run(settings, "backup", tmp_path / "backup")
    teacher.client.get(f"/children/{school.ana.id}/export")
    expected = [Deed.RESET_LINK, Deed.EXPORT_BACKUP, Deed.EXPORT_CHILD]
    for _ in range(2):
        run(settings, "restore", "--replace", tmp_path / "backup")
        expected.append(Deed.RESTORE)
        assert deeds(app) == expected
    assert stored(app, AuditEntry, deed=Deed.EXPORT_CHILD)[0].child_id == school.ana.id
