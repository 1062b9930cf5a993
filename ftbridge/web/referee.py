from flask import Blueprint

pages = Blueprint("referee", __name__)
