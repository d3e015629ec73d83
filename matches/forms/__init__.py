"""The order form. Each rule set has its own fields, and shares all the rest."""
