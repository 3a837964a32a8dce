"""Who someone is."""

import pytest

from shaguan.net import protocol as p
from shaguan.net.host.names import skeleton
from support.people import quick_host, visit


async def outcome(program):
    """The name that the visitor got in under, or what it was asked instead."""
    message = await program.next(p.Profile | p.Challenge | p.Goodbye)
    return message.name if isinstance(message, p.Profile) else message.why.key


async def enter(program, name, secret=""):
    program.send(p.Enter(name, secret))
    return await outcome(program)


async def member(host, name, key="", password=""):
    program = visit(host, name, key)
    await program.next(p.Profile)
    if password:
        program.send(p.SetPassword(password))
        await program.next(p.Profile, lambda profile: profile.has_password)
    return program


async def test_the_first_key_to_use_a_name_owns_it_across_a_restart(tmp_path):
    host = quick_host(tmp_path)
    ada = await member(host, "Ada", "key 1")
    ada.send(p.SavePrefs({"language": "zh", "colours": "16"}))
    await ada.next(p.Profile)
    host.shut_down()
    host = quick_host(tmp_path)
    assert [await outcome(visit(host, "ada", key)) for key in ("key 2", "")] == ["door.taken"] * 2
    profile = await visit(host, "ADA", "key 1").next(p.Profile)
    assert (profile.name, profile.prefs) == ("Ada", {"language": "zh", "colours": "16"})


async def test_a_taken_name_leads_to_another():
    host = quick_host()
    await member(host, "ada", "key 1")
    other = visit(host, "ada", "key 2")
    assert await outcome(other) == "door.taken"
    assert await other.refused(p.CreateRoom("identity")) == "host.not_understood"
    assert await enter(other, "阿达") == "阿达"
    assert await outcome(visit(host, "ada", hurried=True)) == "ada2"


@pytest.mark.parametrize(
    "double", ["BILL0", "bi11o", "BiIlO", "ｂｉｌｌｏ", "bíllo", "b_i.llo", " billo "]
)
async def test_nobody_gets_a_name_that_looks_like_another(double):
    host = quick_host()
    await member(host, "billo", "key 1")
    assert await outcome(visit(host, double, "key 2")) == "door.taken"
    assert await (await member(host, "eve")).refused(p.Rename(double)) == "door.taken"


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("b\u0456llo", "door.bad_name"),
        ("bil\u200blo", "door.bad_name"),
        ("\x1b[31m", "door.bad_name"),
        ("", "door.bad_name"),
        ("杀" * 9, "door.long_name"),
        ("B0T", "door.reserved"),
    ],
)
async def test_a_name_that_is_not_allowed_says_why(name, why):
    host = quick_host()
    assert await outcome(visit(host, name)) == why
    assert skeleton(await outcome(visit(host, name, hurried=True)))


async def test_a_guests_name_is_free_once_the_guest_has_gone():
    host = quick_host()
    ada = await member(host, "ada")
    assert await outcome(visit(host, "ada", "key 1")) == "door.taken"
    ada.link.close()
    assert await outcome(visit(host, "ada", "key 1")) == "ada"


async def test_a_password_keeps_a_name_and_is_stored_salted(tmp_path):
    host = quick_host(tmp_path)
    for name in ("ada", "lin"):
        (await member(host, name, password="open sesame")).link.close()
    stored = [host.people.accounts.by_name(skeleton(name)).password for name in ("ada", "lin")]
    assert stored[0] != stored[1]
    assert all(one.startswith("scrypt$") and "sesame" not in one for one in stored)
    again = visit(host, "ada")
    assert await outcome(again) == "door.taken"
    assert await enter(again, "ada", "open says me") == "door.wrong_secret"
    assert await enter(again, "ada", "open sesame") == "ada"


async def test_guesses_at_one_name_run_out_whatever_the_address():
    host = quick_host(limits={"attempts": 2})
    await member(host, "ada", password="open sesame")
    guesses = enumerate(["one", "two", "open sesame"])
    replies = [
        await outcome(visit(host, "ada", address=str(n), secret=guess)) for n, guess in guesses
    ]
    assert replies == ["door.wrong_secret", "door.wrong_secret", "door.too_many_attempts"]


async def test_a_link_code_adds_a_key_once():
    host = quick_host()
    ada = await member(host, "ada", "laptop")
    ada.send(p.AskLinkCode())
    code = (await ada.next(p.Profile)).link_code
    assert await outcome(visit(host, "ada", "phone", secret=code.lower())) == "ada"
    assert await outcome(ada) == "bye.elsewhere"
    assert await outcome(visit(host, "ada", "thief", secret=code)) == "door.wrong_secret"
    assert (await visit(host, "ada", "phone").next(p.Profile)).keys == 2


async def test_after_a_rename_the_old_login_still_works_and_the_old_name_is_free():
    host = quick_host()
    ada = await member(host, "ada", "key 1")
    ada.send(p.Rename("阿达"))
    assert await outcome(ada) == "阿达"
    assert await outcome(visit(host, "ada", "key 2")) == "ada"
    assert await outcome(visit(host, "ada", "key 1")) == "阿达"


async def test_one_key_owns_only_so_many_names():
    host = quick_host(limits={"names_per_key": 2})
    profiles = [await visit(host, name, "key").next(p.Profile) for name in ("a", "b", "c")]
    assert [profile.keys for profile in profiles] == [1, 1, 0]


async def test_a_hosts_password_is_asked_of_each_key_once():
    host = quick_host(password="mellon")
    ada = visit(host, "ada", "key 1")
    assert await outcome(ada) == "door.closed"
    assert await enter(ada, "ada", "friend") == "door.wrong_password"
    assert await enter(ada, "ada", "mellon") == "ada"
    assert await outcome(visit(host, "ada", "key 1")) == "ada"
    assert await outcome(visit(host, "ada", hurried=True)) == "door.closed"


@pytest.mark.parametrize(
    ("hello", "reply"),
    [
        ({"protocol": 0, "oldest": 0}, "bye.old_client"),
        ({"protocol": 9, "oldest": 8}, "bye.old_host"),
    ],
)
async def test_with_no_version_in_common_the_host_says_which_end_to_upgrade(hello, reply):
    assert await outcome(visit(quick_host(), "ada", **hello)) == reply


async def test_a_newer_client_is_met_at_the_hosts_version():
    assert (await visit(quick_host(), "ada", protocol=9).next(p.Welcome)).protocol == p.VERSION


@pytest.mark.parametrize(
    "prefs", [{"a": [1]}, {"a": "x" * 101}, dict.fromkeys(map(str, range(99)), 1)]
)
async def test_settings_cannot_be_used_as_storage(prefs):
    ada = await member(quick_host(), "ada", "key")
    assert await ada.refused(p.SavePrefs(prefs)) == "host.not_understood"
