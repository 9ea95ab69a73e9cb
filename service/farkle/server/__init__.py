"""Running the service: settings, gunicorn, logs, metrics and CORS."""
