"""How strong each hero is, measured on games between bots."""
