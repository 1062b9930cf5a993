"""Full Thrust designs, prices and damage; squadrons and their dice."""
