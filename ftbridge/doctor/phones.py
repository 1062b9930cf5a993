"""The address at which phones would reach the pages. Nothing is sent, so a firewall cannot be seen from here."""

import platform
from pathlib import Path

from ftbridge import network, shell
from ftbridge.doctor.finding import Finding, Health
from ftbridge.links import Links

USUAL_PORT = 8000
_FIREWALL = {
    "Windows": "let Python through Windows Firewall, and set the Wi-Fi network to Private",
    "Darwin": "let Python accept incoming connections, in System Settings under Network, Firewall",
}


def address(folder: Path) -> Finding:
    links = Links(folder)
    base = links.base(USUAL_PORT)
    if lost := links.lost_address():
        forget = f"To forget it: {shell.command(folder, 'serve', '--lan', '--forget-address')}"
        return Finding(Health.WARNING, f"This computer does not have the remembered address, {lost}.", [forget])
    if base is None:
        advice = "Join the Wi-Fi that the phones use, or one phone's hotspot. It needs no internet."
        return Finding(Health.WARNING, "This computer is on no network, so phones cannot reach it.", [advice])
    firewall = _FIREWALL.get(platform.system(), f"open port {USUAL_PORT} in the firewall")
    hints = [f"Only a phone can test that. If it cannot connect, {firewall}."]
    if others := [each for each in network.own_addresses() if f"//{each}:" not in base]:
        hints.append(f"The referee's Links page offers this computer's other addresses: {', '.join(others)}.")
    return Finding(Health.OK, f"Their links will start with {base}.", hints)
