"""Interaction. Python keeps the state and describes the page; panel.js only shows it."""
