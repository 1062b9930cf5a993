"""Everything that touches people and disks."""
