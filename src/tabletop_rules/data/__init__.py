"""Values as JSON-ready data, and back. docs/data.md gives every shape."""

from tabletop_rules.data.reading import from_data
from tabletop_rules.data.schemas import schema
from tabletop_rules.data.shapes import Data
from tabletop_rules.data.writing import to_data

__all__ = ["Data", "from_data", "schema", "to_data"]
