"""This department's part of a week's orders."""

from fleetthrust.core.forms import Form


class GovernmentOrders(Form):
    pass
