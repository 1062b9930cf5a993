"""`serve`."""

import sys
from typing import Annotated

import typer

from ftbridge.campaign import Campaign
from ftbridge.cli.output import say
from ftbridge.cli.place import place
from ftbridge.store import FILE_NAME


def serve(
    ctx: typer.Context,
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="0 takes any free one.")] = 8000,
    lan: Annotated[bool, typer.Option("--lan", help="Let in phones on the same network.")] = False,
    address: Annotated[
        str | None,
        typer.Option(metavar="URL", help='Where players reach the pages. It is remembered; "" forgets it.'),
    ] = None,
    new_links: Annotated[bool, typer.Option("--new-links", help="Replace every link, those in packs too.")] = False,
) -> None:
    """Serve the campaign's pages, and print everyone's secret link.

    In a folder with no campaign, the referee's page starts one.
    """
    from ftbridge.links import Links, checked_address, link_url
    from ftbridge.web import hosting
    from ftbridge.web.app import create_app

    folder = place(ctx).folder
    players = Campaign.open(folder).people if (folder / FILE_NAME).exists() else None
    if address and address.strip():
        checked_address(address.strip())
    with hosting.listening(port, lan) as listener:
        port, links = listener.getsockname()[1], Links(folder)
        if address is not None:
            links.remember_address(address)
        if new_links:
            links.withdraw_all()
        own = hosting.own_addresses() if lan else []
        here, on_lan = f"http://127.0.0.1:{port}", f"http://{own[0]}:{port}" if own else None
        base = links.address() or on_lan or here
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
        if own[1:]:
            say(f"If phones cannot connect, give --address with another of this machine's: {', '.join(own[1:])}.")
        say("Show each link to its owner alone. Ctrl+C stops the server.")
        sys.stdout.flush()
        hosting.run(create_app(folder, [*own, *hosting.own_names()] if lan else [], on_lan), listener)
    say("", "The server has stopped. Everything sent is saved.")


def _show(whose: str, link: str) -> None:
    from ftbridge.sheets.qr import qr_lines

    say(f"{whose}: {link}")
    lines = qr_lines(link)
    try:
        "".join(lines).encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        return  # the referee's Links page has the codes too
    for line in lines:
        # Black on white whatever the terminal's colours, since not every phone reads a negative.
        typer.secho(line, fg="black", bg="bright_white")
