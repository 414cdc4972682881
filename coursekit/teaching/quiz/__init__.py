"""Setting a quiz for a class, and marking what comes back."""
