"""From a text to its findings: run the rules, apply the waivers, share out the work."""
