"""Running a course: handing out the notebooks, and keeping their worked editions in step."""
