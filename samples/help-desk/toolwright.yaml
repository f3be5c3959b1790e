format: 1
server: help-desk
instructions: Tools for a help desk's tickets, comments and customers.
