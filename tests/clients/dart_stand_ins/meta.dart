// The generated client imports this, and uses nothing of it.
