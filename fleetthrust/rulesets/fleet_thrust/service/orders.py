"""This department's part of a week's orders."""

from fleetthrust.core.forms import Form


class ServiceOrders(Form):
    pass
