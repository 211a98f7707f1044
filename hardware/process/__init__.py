"""A job in a process of its own: `child` is the app's end, and `parent` the job's."""
