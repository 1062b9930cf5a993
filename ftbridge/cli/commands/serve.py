"""`serve`."""

import sys
from typing import Annotated

import typer

from fleetthrust.core.problems import Refused
from ftbridge import network
from ftbridge.campaign import Campaign
from ftbridge.cli.browser import open_for_a_person
from ftbridge.cli.output import say, say_black_on_white
from ftbridge.cli.place import place
from ftbridge.store import FILE_NAME


def serve(
    ctx: typer.Context,
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="0 takes any free one.")] = 8000,
    lan: Annotated[bool, typer.Option("--lan", help="Let in phones on the same network.")] = False,
    address: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Where players reach the pages. It is remembered."),
    ] = None,
    forget_address: Annotated[bool, typer.Option("--forget-address", help="Forget the remembered address.")] = False,
    new_links: Annotated[bool, typer.Option("--new-links", help="Replace every link, those in packs too.")] = False,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the referee's page.")] = False,
) -> None:
    """Serve the campaign's pages, and print everyone's secret link.

    In a folder with no campaign, the referee's page starts one.
    """
    from ftbridge.links import Links, checked_address, is_another_machines, link_url
    from ftbridge.web import hosting
    from ftbridge.web.app import create_app

    folder = place(ctx).folder
    players = Campaign.open(folder).people if (folder / FILE_NAME).exists() else None
    if address and address.strip():
        if forget_address:
            raise Refused("Give --address or --forget-address, not both.")
        if address.startswith("-"):  # PowerShell drops an empty "", and leaves the next option in its place
            raise Refused("--address needs an address after it. To forget the remembered one, give --forget-address.")
        checked_address(address.strip())
    with hosting.listening(port, lan) as listener:
        port, links = listener.getsockname()[1], Links(folder)
        if address is not None or forget_address:
            links.remember_address(address or "")
        if new_links:
            links.withdraw_all()
        here, lan_port = f"http://127.0.0.1:{port}", port if lan else None
        base = links.base(lan_port) or here
        _show("Referee", link_url(base, links.referee()))
        for empire in players or ():
            _show(empire, link_url(base, links.player(empire)))
        if players is None:
            say("There is no campaign in this folder yet. Open the referee's link to start one.")
        if base != here:
            say(f"The referee's link on this machine: {link_url(here, links.referee())}")
        elif lan:
            say("This machine seems to be on no network. Join one and start again, or give --address.")
        else:
            say("These links work on this machine only. For phones, start again with --lan.")
        if lan and network.own_addresses()[1:]:
            say("If phones cannot connect, choose another of this machine's addresses on the referee's Links page.")
        if lost := links.lost_address():
            say(
                f"Warning: this machine no longer has the remembered address, {lost}, so these links start with "
                f"{base}. To forget it, start with --forget-address."
            )
        elif base != here and not lan and base in [f"http://{each}:{port}" for each in network.own_addresses()]:
            say(f"Warning: nothing answers at {base} unless you start again with --lan.")
        elif is_another_machines(base):
            say(f"Warning: {base} is not this machine's address. The links work only if it passes visitors on to here.")
        say("Show each link to its owner alone. Ctrl+C stops the server.")
        pages = create_app(folder, lan_port)
        if not no_browser:
            open_for_a_person(link_url(here, links.referee()))
        hosting.run(pages, listener)
    say("", "The server has stopped. Everything sent is saved.")


def _show(whose: str, link: str) -> None:
    from ftbridge.sheets.qr import qr_lines

    say(f"{whose}: {link}")
    lines = qr_lines(link)
    try:
        "".join(lines).encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        return  # the referee's Links page has the codes too
    say_black_on_white(lines)  # not every phone reads a negative
