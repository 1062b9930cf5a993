"""The commonest orders, as a player would say them."""

from fleetthrust.core.ruleset import Phrase

PHRASES = (
    Phrase("move", "{unit} to {to}"),
    Phrase("move", "{unit} to {to} via {via}"),
    Phrase("move", "move {unit} to {to}"),
    Phrase("move", "move {unit} to {to} via {via}"),
    Phrase("move", "{unit} chase {chase}"),
    Phrase("build", "build {design} at {at}"),
    Phrase("build", "build {count} {design} at {at}"),
    Phrase("plans", "give plans of {design} to {to}"),
    Phrase("reload", "reload {unit} with {fighters}"),
    Phrase("rename", "rename {unit} to {name}"),
    Phrase("rename", "rename {unit} as {name}"),
    Phrase("land", "land {unit} at {at}"),
    Phrase("embark", "embark {unit} aboard {aboard}"),
    Phrase("embark", "embark {unit} aboard {aboard} and land at {land}"),
    *(Phrase(job, f"{job} {{unit}} at {{at}}") for job in ("repair", "reload")),
    *(Phrase(job, f"{{unit}} go {{at}} and {job}") for job in ("repair", "reload")),
    *(Phrase(job, f"{{unit}} go to {{at}} and {job}") for job in ("repair", "reload")),
    *(
        Phrase(order, f"{order} {{unit}}")
        for order in ("hold", "repair", "reload", "cancel", "scuttle", "patrol", "train")
    ),
)
