"""A stored report, arranged for its page. Each rule set adds its own figures."""
