"""Team selection (section 3): who may play, and checking, picking and repairing line-ups."""
