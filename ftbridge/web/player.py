from flask import Blueprint

pages = Blueprint("player", __name__)
